// The build chooses: HTTP for the served page, and a worker for the app. See package.json.

export { backend } from "#backend";
