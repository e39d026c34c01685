"""Every HTTP call that the first release documented, and the shape of each answer.

`samples/http-1.txt` has the shapes that the release itself gave: see `benchmarks/upgrade.py`.
"""

import json
from pathlib import Path

import httpx2
from websockets.sync.client import connect

SAMPLES = Path(__file__).parent / "samples"
# With one kind of card every deal is the same, and so is every answer's shape.
CARDS = {"cards": [{"name": "Ronin", "type": "samurai", "copies": 9, "cost": 1, "power": 6}]}
WINNING = "place ronin, pay ronin, end, skip, end, skip, reveal ronin, attack ronin shogun"


def shape(value, path):
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from shape(inner, f"{path}.{key}")
    elif isinstance(value, list):
        for inner in value:
            yield from shape(inner, f"{path}[]")
    yield f"{path}: {'number' if type(value) in (int, float) else type(value).__name__}"


class Client:
    def __init__(self, url):
        self.url, self.shapes = f"{url}api/", set()

    def call(self, label, path, body=None, seat=None, method=None, **more):
        """A seat fills in the path's game, and sends its token."""
        answer = httpx2.request(
            method or ("GET" if body is None else "POST"),
            self.url + path.format(**seat or {}),
            json=body,
            headers={"Authorization": f"Bearer {seat['token']}"} if seat else {},
            timeout=300,
            **more,
        )
        kind = answer.headers.get("content-type", "").partition(";")[0]
        self.shapes.add(f"{label} {answer.status_code}")
        found = answer.json() if kind == "application/json" and answer.content else None
        if kind == "text/event-stream":
            found = json.loads(answer.text.rstrip().rpartition("\n")[2].removeprefix("data:"))
        self.shapes.update(shape(found, label))
        return found

    def start(self, opponent, **more):
        asked = {"opponent": opponent, "first": 0, "cards": CARDS, "rules": {"points_to_win": 6}}
        return self.call(f"create-{opponent}", "games", asked | more)


def between_friends(client):
    call = client.call
    host = client.start("friend", name="Mina", clock={"bank": 600, "increment": 5})
    watch = call("setting", "games/{id}/setting", seat=host)["friends"]["watch"]
    code = call("code", "games/{id}/code", {}, host)["code"]
    invite = call("codes", "codes", {"code": code})["invite"]
    joining = {"invite": invite, "name": "Omid", "key": "a-key"}
    guest = call("join", f"games/{host['id']}/join", joining)
    call("taken", f"games/{host['id']}/join", {"invite": host["invite"]})
    with connect(f"{client.url}games/{host['id']}/live".replace("http", "ws", 1)) as socket:
        socket.send(json.dumps({"token": host["token"], "since": -1}))
        client.shapes.update(shape(json.loads(socket.recv(60)), "socket"))
    call("phrase", "games/{id}/phrases", {"phrase": "hello"}, guest)
    call("claim", "games/{id}/claim", {}, guest)
    call("illegal", "games/{id}/actions", {"version": 0, "action": "end"}, host)
    call("stale", "games/{id}/actions", {"version": 9, "action": "end"}, host)
    call("secret", "games/{id}/record", seat=host)
    for version, action in enumerate(WINNING.split(", ")):
        mover = guest if version in (3, 4) else host
        call("act", "games/{id}/actions", {"version": version, "action": action}, mover)
    call("watch", "games/{id}?since=-1", seat=host | {"token": watch})
    record = call("record", "games/{id}/record", seat=host)
    call("replay", "games/{id}/replay", seat=host)
    call("review", "games/{id}/review?seat=0", seat=host)
    call("retry", "games/{id}/retry", {"index": 0}, host)
    for seat in (host, guest):
        call("rematch", "games/{id}/rematch", {}, seat)
    call("summaries", "summaries", {"seats": [{"id": host["id"], "token": host["token"]}]})
    call("import", "records", record)


def against_bots(client):
    call = client.call
    seat = client.start("greedy", counter=True)
    call("hint", "games/{id}/hint", {}, seat)
    call("odds", "games/{id}/odds", seat=seat)
    call("list", "games/{id}/actions", {"version": 0, "action": ["place ronin", "pay ronin"]}, seat)
    call("take-back", "games/{id}/take-back", {"version": 2}, seat)
    call("resign", "games/{id}/resign", {}, seat)
    call("seat", "mine/{id}/seat", {}, seat)
    call("delete", "games/{id}", seat=seat, method="DELETE")
    call("gone", "games/{id}", seat=seat)
    call("no-token", f"games/{seat['id']}")
    call("lesson", "games/{id}/setting", seat=call("teacher", "games", {"opponent": "teacher"}))
    call("puzzle", "games", {"opponent": "puzzle", "puzzle": call("puzzles", "puzzles")[0]["id"]})
    call("delete-mine", "mine/{id}", seat=client.start("local"), method="DELETE")
    for path in ("mine", "site", "cards", "cards/standard"):
        call(path, path)
    call("wifi", "mine/wifi", {"on": False})


def in_the_workshop(client):
    call, cards = client.call, {"cards": CARDS}
    call("workshop", "workshop")
    call("check", "workshop/check", {"cards": {"cards": [*CARDS["cards"], {"name": "Oni"}]}})
    table = (SAMPLES / "cards-1.csv").read_bytes()
    call("import-set", "workshop/import?name=a.csv", method="POST", content=table)
    call("export-set", "workshop/export", cards | {"format": "toml"})
    options = {"paper": "letter", "backs": False, "back_offset": "1,0", "ink_saving": True}
    call("print", "workshop/print", cards | options | {"format": "pdf"})
    call("balance", "workshop/balance", cards | {"depth": "quick"})
    call("save-set", "mine/sets/set-a", cards, method="PUT")
    call("sets", "mine/sets")
    call("delete-set", "mine/sets/set-a", method="DELETE")


def shapes_at(url):
    """The server must be a personal one, with no games."""
    client = Client(url)
    for calls in (between_friends, against_bots, in_the_workshop):
        calls(client)
    return client.shapes
