import type { Command } from 'commander';

export function addRangeCommand(_program: Command): void {}
