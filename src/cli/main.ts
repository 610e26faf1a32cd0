#!/usr/bin/env node
import { Command } from 'commander';
import { addPresetsCommand } from './presets-command.ts';

const program = new Command('ralph').description('Run a coding agent in a loop of hats.');
addPresetsCommand(program);
await program.parseAsync();
