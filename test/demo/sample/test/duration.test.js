import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formatDuration } from '../src/duration.js';

test('seconds', () => assert.equal(formatDuration(45), '45s'));
