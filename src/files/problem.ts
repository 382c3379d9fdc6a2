import { messageOf } from '../support/errors.js';

/** A file that was met but not read. */
export interface Unread {
  name: string;
  reason: string;
  /** False where there was nothing to lose, as with a link back to a folder that is being read. */
  failed: boolean;
}

const CAUSES: Record<string, string> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'no such file or folder',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  ELOOP: 'the link leads back to itself',
  EISDIR: 'it is a folder',
  Z_BUF_ERROR: 'the compressed data is cut off',
  Z_DATA_ERROR: 'the compressed data is damaged',
};

/** Why a file could not be read, in plain words. */
export function causeOf(error: unknown): string {
  return CAUSES[(error as NodeJS.ErrnoException | undefined)?.code ?? ''] ?? messageOf(error);
}

export function unreadable(name: string, error: unknown): Unread {
  return { name, reason: `cannot be read: ${causeOf(error)}`, failed: true };
}

/** Stands in decoded text for bytes that do not fit the encoding. Unicode keeps it free for such a use. */
export const MISFIT = '\uffff';
export const MISFIT_REASON = "some bytes do not fit the file's encoding; name the right one with `encoding`";
