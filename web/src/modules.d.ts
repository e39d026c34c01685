declare module "generated:emblems" {
  const outlines: Record<string, string>;
  export default outlines;
}

declare module "generated:every-emblem" {
  const outlines: Record<string, string>;
  export default outlines;
}

declare module "generated:persian" {
  const messages: Record<string, string>;
  export default messages;
}

declare module "generated:rules" {
  const pages: Record<"en" | "fa", { name: string; heading: string; html: string }[]>;
  export default pages;
}
