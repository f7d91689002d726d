// Projects, kept in the browser as they are typed.
export { openFiles } from "./archive";
export type { Kind } from "./database";
export { startProject, useProject, type Content, type Project } from "./project";
export { ProjectBar } from "./ProjectBar";
export { ProjectList } from "./ProjectList";
export { withoutFolder } from "./zip";
