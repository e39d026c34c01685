"""The phone app, built once for a run and served as plain files under a sub-path."""

import shutil
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from filelock import FileLock

from build_support.site import MARKER, build_site
from samurai_duel.browser.saves import read_save, write_save
from samurai_duel.session import payloads, service
from samurai_duel.session.memory_store import MemoryStore
from samurai_duel.table.setup import Setup

PATH = "/games/samurai/"
FRIENDS = "https://friends.example/"
_BLANK = '<link rel="icon" href="static/icon.svg">'
# As version 1 of the database has them.
_STORE = """async (records) => {
    const opening = indexedDB.open("samurai-duel", 1);
    opening.onupgradeneeded = () =>
        ["saves", "summaries", "sets"].map((name) => opening.result.createObjectStore(name));
    await new Promise((done) => (opening.onsuccess = done));
    const writing = opening.result.transaction(Object.keys(records), "readwrite");
    for (const [store, values] of Object.entries(records))
        for (const [id, value] of Object.entries(values)) writing.objectStore(store).put(value, id);
    await new Promise((done) => (writing.oncomplete = done));
    opening.result.close();
}"""
_READ = """async (id) => {
    const result = (asked) => new Promise((done) => (asked.onsuccess = () => done(asked.result)));
    const database = await result(indexedDB.open("samurai-duel"));
    return result(database.transaction("saves").objectStore("saves").get(id));
}"""


def built_once(folder):
    with FileLock(f"{folder}.lock"):
        if not (folder / MARKER).exists():
            build_site(folder, FRIENDS)
    return folder


def as_another_version(folder, copy):
    """The same build, but for the name of its script, and a mark that the script leaves."""
    shutil.copytree(folder, copy)
    (script,) = copy.glob("static/page-*.js")
    script.rename(renamed := script.with_name("page-ANOTHER.js"))
    renamed.write_text(renamed.read_text("utf-8") + ";window.isAnotherVersion=true", "utf-8")
    for file in (copy / "index.html", copy / MARKER):
        file.write_text(file.read_text("utf-8").replace(script.name, renamed.name), "utf-8")
    return copy


class Site:
    """`refuses` says which files get no answer, as over a cut connection."""

    def __init__(self, folder):
        self.folder, self.sent, self.refuses = folder, [], lambda name: False
        self.page = None
        self.start(0)
        self.port = self._http.server_port
        self.url = f"http://127.0.0.1:{self.port}{PATH}"

    def start(self, port=None):
        site = self

        class Handler(SimpleHTTPRequestHandler):
            def send_head(self):
                if site.refuses(self.path):
                    return None
                site.sent.append(self.path.removeprefix(PATH))
                self.directory = str(site.folder)
                self.path = self.path.replace(PATH, "/") if PATH in self.path else "/nothing"
                del self.headers["If-Modified-Since"]  # a test changes files within a second
                return super().send_head()

            def log_message(self, *_):
                pass

        self._http = ThreadingHTTPServer(
            ("127.0.0.1", self.port if port is None else port), Handler
        )
        threading.Thread(target=self._http.serve_forever, args=[0.02], daemon=True).start()

    def kill(self):
        self._http.shutdown()
        self._http.server_close()

    def forget_games(self):
        """Each browser has its own."""

    forget_journey = forget_games

    def store(self, records):
        """In the browser of the latest page."""
        if not self.page.url.startswith(self.url):
            self.page.route(
                "**/blank", lambda route: route.fulfill(content_type="text/html", body=_BLANK)
            )
            self.page.goto(f"{self.url}blank")
        self.page.evaluate(_STORE, records)

    def saved(self, game_id):
        return read_save(game_id, self.page.evaluate(_READ, game_id))[0]

    def setting_of(self, game_id):
        return payloads.setting(self.saved(game_id).table)

    def set_table(self, game, opponent="greedy", **setup):
        setup = Setup(opponent, {"position": game.position()}, game.cards, game.rules, **setup)
        stored = service.start(store := MemoryStore(), setup)
        save, summary = write_save(stored, store.log(stored.id, -1, 0)), payloads.summary(stored, 0)
        self.store({"saves": {stored.id: save}, "summaries": {stored.id: summary}})
        return stored.id, None


def game_worker(page):
    """Once its Python has started."""
    while not any(each.evaluate("'pyodide' in self") for each in page.workers):
        page.wait_for_timeout(100)
    return page.workers[-1]


def run_python(page, code):
    """In the page's worker. Gives the value of its last line."""
    return game_worker(page).evaluate("code => pyodide.runPython(code)", code)
