import type { Backend } from "./backend";
import { httpBackend } from "./http";

export const backend: Backend = httpBackend;
