import type { Command } from 'commander';

export function addBatchCommand(_program: Command): void {}
