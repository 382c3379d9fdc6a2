import type { Command } from 'commander';

export function addEquityCommands(_program: Command): void {}
