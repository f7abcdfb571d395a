/** What `build` writes before the service worker's own text. `files` has the digest of each file, by its address. */
declare const RELEASE: { version: string; files: Record<string, string> };
