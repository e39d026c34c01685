BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE codes (
	game_id VARCHAR(32) NOT NULL, 
	digest VARCHAR(64) NOT NULL, 
	expires DOUBLE NOT NULL, 
	PRIMARY KEY (game_id), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE, 
	UNIQUE (digest)
);
CREATE TABLE entries (
	game_id VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	action TEXT NOT NULL, 
	events TEXT NOT NULL, 
	PRIMARY KEY (game_id, version), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "entries" VALUES('xVBQdVlJmg5v_WsL',0,0,'start','[[{"type":"drew","seat":0,"card":"warrior-monk"},{"type":"drew","seat":0,"card":"ashigaru"},{"type":"drew","seat":0,"card":"assassination"},{"type":"drew","seat":0,"card":"zen-calm"},{"type":"drew","seat":0,"card":"zen-calm"},{"type":"drew","seat":1,"card":null},{"type":"drew","seat":1,"card":null},{"type":"drew","seat":1,"card":null},{"type":"drew","seat":1,"card":null},{"type":"drew","seat":1,"card":null},{"type":"turn-began","seat":0,"turn":1},{"type":"drew","seat":0,"card":"swordsman"}],[{"type":"drew","seat":0,"card":null},{"type":"drew","seat":0,"card":null},{"type":"drew","seat":0,"card":null},{"type":"drew","seat":0,"card":null},{"type":"drew","seat":0,"card":null},{"type":"drew","seat":1,"card":"surprise-attack"},{"type":"drew","seat":1,"card":"swordsman"},{"type":"drew","seat":1,"card":"assassination"},{"type":"drew","seat":1,"card":"assassination"},{"type":"drew","seat":1,"card":"war-cry"},{"type":"turn-began","seat":0,"turn":1},{"type":"drew","seat":0,"card":null}],[{"type":"drew","seat":0,"card":null},{"type":"drew","seat":0,"card":null},{"type":"drew","seat":0,"card":null},{"type":"drew","seat":0,"card":null},{"type":"drew","seat":0,"card":null},{"type":"drew","seat":1,"card":null},{"type":"drew","seat":1,"card":null},{"type":"drew","seat":1,"card":null},{"type":"drew","seat":1,"card":null},{"type":"drew","seat":1,"card":null},{"type":"turn-began","seat":0,"turn":1},{"type":"drew","seat":0,"card":null}]]');
INSERT INTO "entries" VALUES('xVBQdVlJmg5v_WsL',1,0,'skip','[[{"type":"skipped","seat":0}],[{"type":"skipped","seat":0}],[{"type":"skipped","seat":0}]]');
INSERT INTO "entries" VALUES('xVBQdVlJmg5v_WsL',2,0,'end','[[{"type":"turn-ended","seat":0},{"type":"turn-began","seat":1,"turn":2},{"type":"drew","seat":1,"card":null}],[{"type":"turn-ended","seat":0},{"type":"turn-began","seat":1,"turn":2},{"type":"drew","seat":1,"card":"ashigaru"}],[{"type":"turn-ended","seat":0},{"type":"turn-began","seat":1,"turn":2},{"type":"drew","seat":1,"card":null}]]');
INSERT INTO "entries" VALUES('xVBQdVlJmg5v_WsL',3,1,'place swordsman','[[{"type":"placed","seat":1,"card":null,"cost":2}],[{"type":"placed","seat":1,"card":"swordsman","cost":2}],[{"type":"placed","seat":1,"card":null,"cost":2}]]');
INSERT INTO "entries" VALUES('xVBQdVlJmg5v_WsL',4,1,'pay surprise-attack','[[{"type":"paid","seat":1,"card":"surprise-attack"}],[{"type":"paid","seat":1,"card":"surprise-attack"}],[{"type":"paid","seat":1,"card":"surprise-attack"}]]');
INSERT INTO "entries" VALUES('xVBQdVlJmg5v_WsL',5,1,'pay war-cry','[[{"type":"paid","seat":1,"card":"war-cry"}],[{"type":"paid","seat":1,"card":"war-cry"}],[{"type":"paid","seat":1,"card":"war-cry"}]]');
INSERT INTO "entries" VALUES('xVBQdVlJmg5v_WsL',6,1,'end','[[{"type":"turn-ended","seat":1},{"type":"turn-began","seat":0,"turn":3},{"type":"drew","seat":0,"card":"swordsman"}],[{"type":"turn-ended","seat":1},{"type":"turn-began","seat":0,"turn":3},{"type":"drew","seat":0,"card":null}],[{"type":"turn-ended","seat":1},{"type":"turn-began","seat":0,"turn":3},{"type":"drew","seat":0,"card":null}]]');
INSERT INTO "entries" VALUES('xVBQdVlJmg5v_WsL',7,0,'take-back 0','[[],[],[]]');
INSERT INTO "entries" VALUES('xVBQdVlJmg5v_WsL',8,0,'skip','[[{"type":"skipped","seat":0}],[{"type":"skipped","seat":0}],[{"type":"skipped","seat":0}]]');
INSERT INTO "entries" VALUES('xVBQdVlJmg5v_WsL',9,0,'end','[[{"type":"turn-ended","seat":0},{"type":"turn-began","seat":1,"turn":2},{"type":"drew","seat":1,"card":null}],[{"type":"turn-ended","seat":0},{"type":"turn-began","seat":1,"turn":2},{"type":"drew","seat":1,"card":"ashigaru"}],[{"type":"turn-ended","seat":0},{"type":"turn-began","seat":1,"turn":2},{"type":"drew","seat":1,"card":null}]]');
INSERT INTO "entries" VALUES('xVBQdVlJmg5v_WsL',10,1,'place swordsman','[[{"type":"placed","seat":1,"card":null,"cost":2}],[{"type":"placed","seat":1,"card":"swordsman","cost":2}],[{"type":"placed","seat":1,"card":null,"cost":2}]]');
INSERT INTO "entries" VALUES('xVBQdVlJmg5v_WsL',11,1,'pay surprise-attack','[[{"type":"paid","seat":1,"card":"surprise-attack"}],[{"type":"paid","seat":1,"card":"surprise-attack"}],[{"type":"paid","seat":1,"card":"surprise-attack"}]]');
INSERT INTO "entries" VALUES('xVBQdVlJmg5v_WsL',12,1,'pay war-cry','[[{"type":"paid","seat":1,"card":"war-cry"}],[{"type":"paid","seat":1,"card":"war-cry"}],[{"type":"paid","seat":1,"card":"war-cry"}]]');
INSERT INTO "entries" VALUES('xVBQdVlJmg5v_WsL',13,1,'end','[[{"type":"turn-ended","seat":1},{"type":"turn-began","seat":0,"turn":3},{"type":"drew","seat":0,"card":"swordsman"}],[{"type":"turn-ended","seat":1},{"type":"turn-began","seat":0,"turn":3},{"type":"drew","seat":0,"card":null}],[{"type":"turn-ended","seat":1},{"type":"turn-began","seat":0,"turn":3},{"type":"drew","seat":0,"card":null}]]');
INSERT INTO "entries" VALUES('w3uspO-3ay6x9jGj',0,0,'start','[[{"type":"drew","seat":0,"card":"zen-calm"},{"type":"drew","seat":0,"card":"warrior-monk"},{"type":"drew","seat":0,"card":"archer"},{"type":"drew","seat":0,"card":"ashigaru"},{"type":"drew","seat":0,"card":"assassination"},{"type":"drew","seat":1,"card":null},{"type":"drew","seat":1,"card":null},{"type":"drew","seat":1,"card":null},{"type":"drew","seat":1,"card":null},{"type":"drew","seat":1,"card":null},{"type":"turn-began","seat":0,"turn":1},{"type":"drew","seat":0,"card":"ashigaru"}],[{"type":"drew","seat":0,"card":null},{"type":"drew","seat":0,"card":null},{"type":"drew","seat":0,"card":null},{"type":"drew","seat":0,"card":null},{"type":"drew","seat":0,"card":null},{"type":"drew","seat":1,"card":"champion"},{"type":"drew","seat":1,"card":"archer"},{"type":"drew","seat":1,"card":"zen-calm"},{"type":"drew","seat":1,"card":"ashigaru"},{"type":"drew","seat":1,"card":"swordsman"},{"type":"turn-began","seat":0,"turn":1},{"type":"drew","seat":0,"card":null}],[{"type":"drew","seat":0,"card":null},{"type":"drew","seat":0,"card":null},{"type":"drew","seat":0,"card":null},{"type":"drew","seat":0,"card":null},{"type":"drew","seat":0,"card":null},{"type":"drew","seat":1,"card":null},{"type":"drew","seat":1,"card":null},{"type":"drew","seat":1,"card":null},{"type":"drew","seat":1,"card":null},{"type":"drew","seat":1,"card":null},{"type":"turn-began","seat":0,"turn":1},{"type":"drew","seat":0,"card":null}]]');
INSERT INTO "entries" VALUES('w3uspO-3ay6x9jGj',1,0,'skip','[[{"type":"skipped","seat":0}],[{"type":"skipped","seat":0}],[{"type":"skipped","seat":0}]]');
INSERT INTO "entries" VALUES('w3uspO-3ay6x9jGj',2,0,'end','[[{"type":"turn-ended","seat":0},{"type":"turn-began","seat":1,"turn":2},{"type":"drew","seat":1,"card":null}],[{"type":"turn-ended","seat":0},{"type":"turn-began","seat":1,"turn":2},{"type":"drew","seat":1,"card":"war-cry"}],[{"type":"turn-ended","seat":0},{"type":"turn-began","seat":1,"turn":2},{"type":"drew","seat":1,"card":null}]]');
INSERT INTO "entries" VALUES('w3uspO-3ay6x9jGj',3,1,'resigned','[[{"type":"game-over","winner":0,"reason":"resigned"}],[{"type":"game-over","winner":0,"reason":"resigned"}],[{"type":"game-over","winner":0,"reason":"resigned"}]]');
CREATE TABLE games (
	id VARCHAR(32) NOT NULL, 
	setup TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	stamp INTEGER NOT NULL, 
	snapshot TEXT NOT NULL, 
	room TEXT, 
	bot_due BOOLEAN NOT NULL, 
	deadline DOUBLE, 
	expires DOUBLE, 
	mine BOOLEAN NOT NULL, 
	helped BOOLEAN NOT NULL, 
	imported BOOLEAN NOT NULL, 
	created DOUBLE NOT NULL, 
	updated DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('xVBQdVlJmg5v_WsL','{"opponent":"greedy","start":{"first":0},"cards":"{\"format\":1,\"name\":\"Standard\",\"cards\":[{\"id\":\"ashigaru\",\"name\":{\"en\":\"Ashigaru\",\"fa\":\"\\u0633\\u0631\\u0628\\u0627\\u0632 \\u067e\\u06cc\\u0627\\u062f\\u0647\"},\"type\":\"samurai\",\"copies\":2,\"cost\":1,\"power\":2,\"icon\":\"pikeman\"},{\"id\":\"swordsman\",\"name\":{\"en\":\"Swordsman\",\"fa\":\"\\u0634\\u0645\\u0634\\u06cc\\u0631\\u0632\\u0646\"},\"type\":\"samurai\",\"copies\":3,\"cost\":2,\"power\":3,\"icon\":\"katana\"},{\"id\":\"archer\",\"name\":{\"en\":\"Archer\",\"fa\":\"\\u06a9\\u0645\\u0627\\u0646\\u062f\\u0627\\u0631\"},\"type\":\"samurai\",\"copies\":2,\"cost\":2,\"power\":1,\"effect\":\"destroy\",\"icon\":\"archer\"},{\"id\":\"warrior-monk\",\"name\":{\"en\":\"Warrior Monk\",\"fa\":\"\\u0631\\u0627\\u0647\\u0628 \\u062c\\u0646\\u06af\\u062c\\u0648\"},\"type\":\"samurai\",\"copies\":1,\"cost\":1,\"power\":2,\"effect\":\"guard 1\",\"icon\":\"monk-face\"},{\"id\":\"champion\",\"name\":{\"en\":\"Champion\",\"fa\":\"\\u0633\\u0631\\u062f\\u0627\\u0631\"},\"type\":\"samurai\",\"copies\":1,\"cost\":3,\"power\":4,\"icon\":\"samurai-helmet\"},{\"id\":\"surprise-attack\",\"name\":{\"en\":\"Surprise Attack\",\"fa\":\"\\u062d\\u0645\\u0644\\u0647\\u200c\\u06cc \\u063a\\u0627\\u0641\\u0644\\u06af\\u06cc\\u0631\\u0627\\u0646\\u0647\"},\"type\":\"tactic\",\"copies\":1,\"cost\":0,\"effect\":\"draw 1\",\"icon\":\"sprint\"},{\"id\":\"assassination\",\"name\":{\"en\":\"Assassination\",\"fa\":\"\\u062a\\u0631\\u0648\\u0631\"},\"type\":\"tactic\",\"copies\":2,\"cost\":1,\"effect\":\"topple\",\"icon\":\"ninja-mask\"},{\"id\":\"war-cry\",\"name\":{\"en\":\"War Cry\",\"fa\":\"\\u0646\\u0639\\u0631\\u0647\\u200c\\u06cc \\u062c\\u0646\\u06af\"},\"type\":\"tactic\",\"copies\":1,\"cost\":0,\"effect\":\"rally 2\",\"icon\":\"shouting\"},{\"id\":\"zen-calm\",\"name\":{\"en\":\"Zen Calm\",\"fa\":\"\\u0622\\u0631\\u0627\\u0645\\u0634 \\u0630\\u0646\"},\"type\":\"special\",\"copies\":2,\"cost\":1,\"effect\":\"fortify 1\",\"icon\":\"meditation\"}]}","rules":{"ties":"attacker","placing":"optional","empty_hand":"refill-and-draw","abilities":"on-reveal","after_kill":"spent","assassination":"player","points_to_win":12,"opening_hand":5,"hand_limit":7,"turn_limit":200,"head_start":0},"script":[[],[]],"secret":"b04e30de2be52a45ed4d9c16381e2b8a","bot_seed":1041585333927208627}',13,5,'{"position":{"turn":3,"player":0,"step":"place","owed":0,"aiming":null,"window":true,"result":null,"sides":[{"points":0,"deck":["ashigaru","swordsman","archer","archer","champion","surprise-attack","assassination","war-cry"],"hand":["ashigaru","swordsman","swordsman","warrior-monk","assassination","zen-calm","zen-calm"],"placed":null,"reserve":[],"field":[],"ready":[],"armed":[],"specials":[],"discards":[],"guard":0,"rally":0},{"points":0,"deck":["ashigaru","swordsman","swordsman","archer","archer","warrior-monk","champion","zen-calm","zen-calm"],"hand":["ashigaru","assassination","assassination"],"placed":"swordsman","reserve":[],"field":[],"ready":[],"armed":[],"specials":[],"discards":["surprise-attack","war-cry"],"guard":0,"rally":0}]},"drawn":[7,6],"placed_in":[[],[2]],"boosts":[]}',NULL,0,NULL,NULL,1,1,0,1.79818329629719281196e+09,1.79818329642741918565e+09);
INSERT INTO "games" VALUES('w3uspO-3ay6x9jGj','{"opponent":"friend","start":{"first":0},"cards":"{\"format\":1,\"name\":\"Standard\",\"cards\":[{\"id\":\"ashigaru\",\"name\":{\"en\":\"Ashigaru\",\"fa\":\"\\u0633\\u0631\\u0628\\u0627\\u0632 \\u067e\\u06cc\\u0627\\u062f\\u0647\"},\"type\":\"samurai\",\"copies\":2,\"cost\":1,\"power\":2,\"icon\":\"pikeman\"},{\"id\":\"swordsman\",\"name\":{\"en\":\"Swordsman\",\"fa\":\"\\u0634\\u0645\\u0634\\u06cc\\u0631\\u0632\\u0646\"},\"type\":\"samurai\",\"copies\":3,\"cost\":2,\"power\":3,\"icon\":\"katana\"},{\"id\":\"archer\",\"name\":{\"en\":\"Archer\",\"fa\":\"\\u06a9\\u0645\\u0627\\u0646\\u062f\\u0627\\u0631\"},\"type\":\"samurai\",\"copies\":2,\"cost\":2,\"power\":1,\"effect\":\"destroy\",\"icon\":\"archer\"},{\"id\":\"warrior-monk\",\"name\":{\"en\":\"Warrior Monk\",\"fa\":\"\\u0631\\u0627\\u0647\\u0628 \\u062c\\u0646\\u06af\\u062c\\u0648\"},\"type\":\"samurai\",\"copies\":1,\"cost\":1,\"power\":2,\"effect\":\"guard 1\",\"icon\":\"monk-face\"},{\"id\":\"champion\",\"name\":{\"en\":\"Champion\",\"fa\":\"\\u0633\\u0631\\u062f\\u0627\\u0631\"},\"type\":\"samurai\",\"copies\":1,\"cost\":3,\"power\":4,\"icon\":\"samurai-helmet\"},{\"id\":\"surprise-attack\",\"name\":{\"en\":\"Surprise Attack\",\"fa\":\"\\u062d\\u0645\\u0644\\u0647\\u200c\\u06cc \\u063a\\u0627\\u0641\\u0644\\u06af\\u06cc\\u0631\\u0627\\u0646\\u0647\"},\"type\":\"tactic\",\"copies\":1,\"cost\":0,\"effect\":\"draw 1\",\"icon\":\"sprint\"},{\"id\":\"assassination\",\"name\":{\"en\":\"Assassination\",\"fa\":\"\\u062a\\u0631\\u0648\\u0631\"},\"type\":\"tactic\",\"copies\":2,\"cost\":1,\"effect\":\"topple\",\"icon\":\"ninja-mask\"},{\"id\":\"war-cry\",\"name\":{\"en\":\"War Cry\",\"fa\":\"\\u0646\\u0639\\u0631\\u0647\\u200c\\u06cc \\u062c\\u0646\\u06af\"},\"type\":\"tactic\",\"copies\":1,\"cost\":0,\"effect\":\"rally 2\",\"icon\":\"shouting\"},{\"id\":\"zen-calm\",\"name\":{\"en\":\"Zen Calm\",\"fa\":\"\\u0622\\u0631\\u0627\\u0645\\u0634 \\u0630\\u0646\"},\"type\":\"special\",\"copies\":2,\"cost\":1,\"effect\":\"fortify 1\",\"icon\":\"meditation\"}]}","rules":{"ties":"attacker","placing":"optional","empty_hand":"refill-and-draw","abilities":"on-reveal","after_kill":"spent","assassination":"player","points_to_win":12,"opening_hand":5,"hand_limit":7,"turn_limit":200,"head_start":0},"script":[[],[]],"secret":"103fe888b547f63521010acd3087c56a","bot_seed":3709833807993970801}',3,4,'{"position":{"turn":2,"player":1,"step":"over","owed":0,"aiming":null,"window":true,"result":{"winner":0,"reason":"resigned"},"sides":[{"points":0,"deck":["swordsman","swordsman","swordsman","archer","champion","surprise-attack","assassination","war-cry","zen-calm"],"hand":["ashigaru","ashigaru","archer","warrior-monk","assassination","zen-calm"],"placed":null,"reserve":[],"field":[],"ready":[],"armed":[],"specials":[],"discards":[],"guard":0,"rally":0},{"points":0,"deck":["ashigaru","swordsman","swordsman","archer","warrior-monk","surprise-attack","assassination","assassination","zen-calm"],"hand":["ashigaru","swordsman","archer","champion","war-cry","zen-calm"],"placed":null,"reserve":[],"field":[],"ready":[],"armed":[],"specials":[],"discards":[],"guard":0,"rally":0}]},"drawn":[6,6],"placed_in":[[],[]],"boosts":[]}','{"names":["\u0645\u06cc\u0646\u0627",null],"joined":true,"clock":{"bank":600.0,"increment":5.0,"left":[604.9773349761963,599.9722228050232],"running":null,"since":1.5504422187805176},"phrases":[null,"hello"],"said":[0,1],"offers":[false,false],"rematch":null,"score":[0,0]}',0,NULL,NULL,1,0,0,1.79818329645590257647e+09,1.79818329653960061074e+09);
CREATE TABLE pulse (
	beat DOUBLE NOT NULL, 
	uptime DOUBLE NOT NULL
);
INSERT INTO "pulse" VALUES(1.7981832964889383316e+09,1.5);
CREATE TABLE tokens (
	game_id VARCHAR(32) NOT NULL, 
	digest VARCHAR(64) NOT NULL, 
	role VARCHAR(16) NOT NULL, 
	PRIMARY KEY (game_id, digest), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "tokens" VALUES('xVBQdVlJmg5v_WsL','2e1eacde00622bf4c46573aa9577dc5ee84f326282e72566385dfe3a5f83d719','0');
INSERT INTO "tokens" VALUES('w3uspO-3ay6x9jGj','6f51c715bd9896e9927b100b3e207c307fbbff6f822457f680aeeaf401e4a6f2','0');
INSERT INTO "tokens" VALUES('w3uspO-3ay6x9jGj','b660fa6986f75e88bd27ae95e39e00a967cf3d971c6e614dcd56e2b9fcf1c173','invite');
INSERT INTO "tokens" VALUES('w3uspO-3ay6x9jGj','896da690beffecce8500d95e40c33cbcdb62e5294d22b016131d6aa6d018c844','1');
CREATE INDEX ix_games_expires ON games (expires);
CREATE INDEX ix_games_deadline ON games (deadline);
CREATE INDEX ix_games_bot_due ON games (bot_due);
CREATE INDEX ix_games_mine ON games (mine);
COMMIT;
