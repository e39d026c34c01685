declare module "generated:emblems" {
  const outlines: Record<string, string>;
  export default outlines;
}

declare module "generated:kit" {
  const parts: Record<string, string>;
  export default parts;
}

declare module "generated:portraits" {
  const recipes: Record<string, Record<string, string>>;
  export default recipes;
}

declare module "generated:persian" {
  const messages: Record<string, string>;
  export default messages;
}

declare module "generated:rules" {
  const pages: Record<"en" | "fa", { name: string; heading: string; html: string }[]>;
  export default pages;
}

declare module "generated:app" {
  /** The names of two files in `static/`, and the address of a server for friends, or "". */
  const app: { worker: string; catalogue: string; server: string };
  export default app;
}

declare module "generated:python" {
  export type Part = { name: string; bytes: number; integrity: string };
  export type Archive = "script" | "interpreter" | "library" | "packages";
  const python: { archives: Record<Archive, Part[]>; lockFile: object };
  export default python;
}

declare module "generated:release" {
  const release: { html: string; precached: { url: string; revision: string | null }[] };
  export default release;
}
