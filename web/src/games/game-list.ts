import { backend } from "../backend";
import type { Summary } from "../backend/types";
import { useLoaded } from "../ui/Screen";

const AT_A_TIME = 30;

/** Adds pages to those `known`, until there are as many games as are `wanted`. */
async function loadPages(
  known: Summary[],
  wanted: number,
): Promise<{ games: Summary[]; hasMore: boolean }> {
  const page = await backend.library.list({ limit: AT_A_TIME, after: known.at(-1) });
  const games = [...known, ...page.games];
  return page.hasMore && games.length < wanted ? loadPages(games, wanted) : { ...page, games };
}

async function loadList(known: Summary[] = [], wanted = 0) {
  const [pages, results] = await Promise.all([loadPages(known, wanted), backend.library.results()]);
  return { ...pages, results };
}

export function useGameList() {
  const { value, problem } = useLoaded(loadList);
  const games = value.value?.games ?? [];
  const load = async (known: Summary[]) => {
    value.value = await loadList(known, games.length);
  };
  return { list: value.value, problem, reload: () => load([]), showMore: () => load(games) };
}
