BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('3');
CREATE TABLE blocks (
	profile_id VARCHAR(32) NOT NULL, 
	blocked_id VARCHAR(32) NOT NULL, 
	PRIMARY KEY (profile_id, blocked_id), 
	FOREIGN KEY(profile_id) REFERENCES profiles (id) ON DELETE CASCADE, 
	FOREIGN KEY(blocked_id) REFERENCES profiles (id) ON DELETE CASCADE
);
INSERT INTO "blocks" VALUES('f3530c47e111e0f5','e7890f7789962a10');
CREATE TABLE codes (
	game_id VARCHAR(32) NOT NULL, 
	digest VARCHAR(64) NOT NULL, 
	expires DOUBLE NOT NULL, 
	PRIMARY KEY (game_id), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE, 
	UNIQUE (digest)
);
CREATE TABLE devices (
	digest VARCHAR(64) NOT NULL, 
	profile_id VARCHAR(32) NOT NULL, 
	system VARCHAR(16), 
	created DOUBLE NOT NULL, 
	push TEXT, 
	PRIMARY KEY (digest), 
	FOREIGN KEY(profile_id) REFERENCES profiles (id) ON DELETE CASCADE
);
INSERT INTO "devices" VALUES('4b6befccd25f16a383eb26cab88e74296f99315b20fc51dc8e3bc8df5e6bfd97','f3530c47e111e0f5',NULL,1.7985991646260187626e+09,NULL);
INSERT INTO "devices" VALUES('e79240a427282bcd91e4546a766d105b42b9036c6d4ea93710f4f654a530915d','e7890f7789962a10',NULL,1.79859916464299702644e+09,NULL);
CREATE TABLE entries (
	game_id VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	action TEXT NOT NULL, 
	events TEXT NOT NULL, 
	PRIMARY KEY (game_id, version), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "entries" VALUES('s7t0vso49e1UFzu6',0,0,'start','[[{"type":"drew","seat":0,"card":"ashigaru"},{"type":"drew","seat":0,"card":"archer"},{"type":"drew","seat":0,"card":"zen-calm"},{"type":"drew","seat":0,"card":"swordsman"},{"type":"drew","seat":0,"card":"champion"},{"type":"drew","seat":1,"card":null},{"type":"drew","seat":1,"card":null},{"type":"drew","seat":1,"card":null},{"type":"drew","seat":1,"card":null},{"type":"drew","seat":1,"card":null},{"type":"turn-began","seat":0,"turn":1},{"type":"drew","seat":0,"card":"war-cry"}],[{"type":"drew","seat":0,"card":null},{"type":"drew","seat":0,"card":null},{"type":"drew","seat":0,"card":null},{"type":"drew","seat":0,"card":null},{"type":"drew","seat":0,"card":null},{"type":"drew","seat":1,"card":"swordsman"},{"type":"drew","seat":1,"card":"assassination"},{"type":"drew","seat":1,"card":"assassination"},{"type":"drew","seat":1,"card":"swordsman"},{"type":"drew","seat":1,"card":"champion"},{"type":"turn-began","seat":0,"turn":1},{"type":"drew","seat":0,"card":null}],[{"type":"drew","seat":0,"card":null},{"type":"drew","seat":0,"card":null},{"type":"drew","seat":0,"card":null},{"type":"drew","seat":0,"card":null},{"type":"drew","seat":0,"card":null},{"type":"drew","seat":1,"card":null},{"type":"drew","seat":1,"card":null},{"type":"drew","seat":1,"card":null},{"type":"drew","seat":1,"card":null},{"type":"drew","seat":1,"card":null},{"type":"turn-began","seat":0,"turn":1},{"type":"drew","seat":0,"card":null}],null]');
INSERT INTO "entries" VALUES('s7t0vso49e1UFzu6',1,0,'place ashigaru','[[{"type":"placed","seat":0,"card":"ashigaru","cost":1}],[{"type":"placed","seat":0,"card":null,"cost":1}],[{"type":"placed","seat":0,"card":null,"cost":1}],null]');
INSERT INTO "entries" VALUES('s7t0vso49e1UFzu6',2,0,'pay swordsman','[[{"type":"paid","seat":0,"card":"swordsman"}],[{"type":"paid","seat":0,"card":"swordsman"}],[{"type":"paid","seat":0,"card":"swordsman"}],null]');
INSERT INTO "entries" VALUES('s7t0vso49e1UFzu6',3,0,'end','[[{"type":"turn-ended","seat":0},{"type":"turn-began","seat":1,"turn":2},{"type":"drew","seat":1,"card":null}],[{"type":"turn-ended","seat":0},{"type":"turn-began","seat":1,"turn":2},{"type":"drew","seat":1,"card":"swordsman"}],[{"type":"turn-ended","seat":0},{"type":"turn-began","seat":1,"turn":2},{"type":"drew","seat":1,"card":null}],null]');
INSERT INTO "entries" VALUES('s7t0vso49e1UFzu6',4,1,'place champion','[[{"type":"placed","seat":1,"card":null,"cost":3}],[{"type":"placed","seat":1,"card":"champion","cost":3}],[{"type":"placed","seat":1,"card":null,"cost":3}],null]');
INSERT INTO "entries" VALUES('s7t0vso49e1UFzu6',5,1,'pay assassination','[[{"type":"paid","seat":1,"card":"assassination"}],[{"type":"paid","seat":1,"card":"assassination"}],[{"type":"paid","seat":1,"card":"assassination"}],null]');
INSERT INTO "entries" VALUES('s7t0vso49e1UFzu6',6,1,'pay assassination','[[{"type":"paid","seat":1,"card":"assassination"}],[{"type":"paid","seat":1,"card":"assassination"}],[{"type":"paid","seat":1,"card":"assassination"}],null]');
INSERT INTO "entries" VALUES('s7t0vso49e1UFzu6',7,1,'pay swordsman','[[{"type":"paid","seat":1,"card":"swordsman"}],[{"type":"paid","seat":1,"card":"swordsman"}],[{"type":"paid","seat":1,"card":"swordsman"}],null]');
INSERT INTO "entries" VALUES('s7t0vso49e1UFzu6',8,1,'end','[[{"type":"turn-ended","seat":1},{"type":"turn-began","seat":0,"turn":3},{"type":"drew","seat":0,"card":"swordsman"}],[{"type":"turn-ended","seat":1},{"type":"turn-began","seat":0,"turn":3},{"type":"drew","seat":0,"card":null}],[{"type":"turn-ended","seat":1},{"type":"turn-began","seat":0,"turn":3},{"type":"drew","seat":0,"card":null}],null]');
INSERT INTO "entries" VALUES('s7t0vso49e1UFzu6',9,0,'place swordsman','[[{"type":"placed","seat":0,"card":"swordsman","cost":2}],[{"type":"placed","seat":0,"card":null,"cost":2}],[{"type":"placed","seat":0,"card":null,"cost":2}],null]');
INSERT INTO "entries" VALUES('s7t0vso49e1UFzu6',10,0,'pay archer','[[{"type":"paid","seat":0,"card":"archer"}],[{"type":"paid","seat":0,"card":"archer"}],[{"type":"paid","seat":0,"card":"archer"}],null]');
INSERT INTO "entries" VALUES('s7t0vso49e1UFzu6',11,0,'pay champion','[[{"type":"paid","seat":0,"card":"champion"}],[{"type":"paid","seat":0,"card":"champion"}],[{"type":"paid","seat":0,"card":"champion"}],null]');
INSERT INTO "entries" VALUES('s7t0vso49e1UFzu6',12,0,'reveal ashigaru','[[{"type":"revealed","seat":0,"card":"ashigaru","slot":0}],[{"type":"revealed","seat":0,"card":"ashigaru","slot":0}],[{"type":"revealed","seat":0,"card":"ashigaru","slot":0}],[[["ashigaru",2,2,true,false]],[]]]');
INSERT INTO "entries" VALUES('s7t0vso49e1UFzu6',13,0,'attack ashigaru shogun','[[{"type":"struck","seat":0,"card":"ashigaru"},{"type":"scored","seat":0,"points":2}],[{"type":"struck","seat":0,"card":"ashigaru"},{"type":"scored","seat":0,"points":2}],[{"type":"struck","seat":0,"card":"ashigaru"},{"type":"scored","seat":0,"points":2}],[[["ashigaru",2,2,false,false]],[]]]');
INSERT INTO "entries" VALUES('s7t0vso49e1UFzu6',14,0,'end','[[{"type":"turn-ended","seat":0},{"type":"turn-began","seat":1,"turn":4},{"type":"drew","seat":1,"card":null}],[{"type":"turn-ended","seat":0},{"type":"turn-began","seat":1,"turn":4},{"type":"drew","seat":1,"card":"ashigaru"}],[{"type":"turn-ended","seat":0},{"type":"turn-began","seat":1,"turn":4},{"type":"drew","seat":1,"card":null}],null]');
INSERT INTO "entries" VALUES('s7t0vso49e1UFzu6',15,1,'place ashigaru','[[{"type":"placed","seat":1,"card":null,"cost":1}],[{"type":"placed","seat":1,"card":"ashigaru","cost":1}],[{"type":"placed","seat":1,"card":null,"cost":1}],null]');
INSERT INTO "entries" VALUES('s7t0vso49e1UFzu6',16,1,'pay swordsman','[[{"type":"paid","seat":1,"card":"swordsman"}],[{"type":"paid","seat":1,"card":"swordsman"}],[{"type":"paid","seat":1,"card":"swordsman"}],null]');
INSERT INTO "entries" VALUES('s7t0vso49e1UFzu6',17,1,'reveal champion','[[{"type":"revealed","seat":1,"card":"champion","slot":0}],[{"type":"revealed","seat":1,"card":"champion","slot":0}],[{"type":"revealed","seat":1,"card":"champion","slot":0}],[[["ashigaru",2,2,false,false]],[["champion",4,4,true,false]]]]');
INSERT INTO "entries" VALUES('s7t0vso49e1UFzu6',18,1,'attack champion ashigaru','[[{"type":"defeated","seat":1,"card":"champion","target":"ashigaru"}],[{"type":"defeated","seat":1,"card":"champion","target":"ashigaru"}],[{"type":"defeated","seat":1,"card":"champion","target":"ashigaru"}],[[],[["champion",4,4,false,false]]]]');
INSERT INTO "entries" VALUES('s7t0vso49e1UFzu6',19,1,'end','[[{"type":"turn-ended","seat":1},{"type":"turn-began","seat":0,"turn":5},{"type":"drew","seat":0,"card":"assassination"}],[{"type":"turn-ended","seat":1},{"type":"turn-began","seat":0,"turn":5},{"type":"drew","seat":0,"card":null}],[{"type":"turn-ended","seat":1},{"type":"turn-began","seat":0,"turn":5},{"type":"drew","seat":0,"card":null}],null]');
INSERT INTO "entries" VALUES('LOkWsxTXdCLPVHqY',0,0,'start','[[{"type":"drew","seat":0,"card":"archer"},{"type":"drew","seat":0,"card":"warrior-monk"},{"type":"drew","seat":0,"card":"surprise-attack"},{"type":"drew","seat":0,"card":"ashigaru"},{"type":"drew","seat":0,"card":"swordsman"},{"type":"drew","seat":1,"card":null},{"type":"drew","seat":1,"card":null},{"type":"drew","seat":1,"card":null},{"type":"drew","seat":1,"card":null},{"type":"drew","seat":1,"card":null},{"type":"turn-began","seat":0,"turn":1},{"type":"drew","seat":0,"card":"assassination"}],[{"type":"drew","seat":0,"card":null},{"type":"drew","seat":0,"card":null},{"type":"drew","seat":0,"card":null},{"type":"drew","seat":0,"card":null},{"type":"drew","seat":0,"card":null},{"type":"drew","seat":1,"card":"swordsman"},{"type":"drew","seat":1,"card":"assassination"},{"type":"drew","seat":1,"card":"archer"},{"type":"drew","seat":1,"card":"zen-calm"},{"type":"drew","seat":1,"card":"warrior-monk"},{"type":"turn-began","seat":0,"turn":1},{"type":"drew","seat":0,"card":null}],[{"type":"drew","seat":0,"card":null},{"type":"drew","seat":0,"card":null},{"type":"drew","seat":0,"card":null},{"type":"drew","seat":0,"card":null},{"type":"drew","seat":0,"card":null},{"type":"drew","seat":1,"card":null},{"type":"drew","seat":1,"card":null},{"type":"drew","seat":1,"card":null},{"type":"drew","seat":1,"card":null},{"type":"drew","seat":1,"card":null},{"type":"turn-began","seat":0,"turn":1},{"type":"drew","seat":0,"card":null}],null]');
INSERT INTO "entries" VALUES('LOkWsxTXdCLPVHqY',1,0,'skip','[[{"type":"skipped","seat":0}],[{"type":"skipped","seat":0}],[{"type":"skipped","seat":0}],null]');
INSERT INTO "entries" VALUES('LOkWsxTXdCLPVHqY',2,0,'end','[[{"type":"turn-ended","seat":0},{"type":"turn-began","seat":1,"turn":2},{"type":"drew","seat":1,"card":null}],[{"type":"turn-ended","seat":0},{"type":"turn-began","seat":1,"turn":2},{"type":"drew","seat":1,"card":"zen-calm"}],[{"type":"turn-ended","seat":0},{"type":"turn-began","seat":1,"turn":2},{"type":"drew","seat":1,"card":null}],null]');
INSERT INTO "entries" VALUES('LOkWsxTXdCLPVHqY',3,0,'resigned','[[{"type":"game-over","winner":1,"reason":"resigned"}],[{"type":"game-over","winner":1,"reason":"resigned"}],[{"type":"game-over","winner":1,"reason":"resigned"}],null]');
INSERT INTO "entries" VALUES('FlGMF03G_CmSH0DP',0,1,'start','[[{"type":"drew","seat":0,"card":"zen-calm"},{"type":"drew","seat":0,"card":"archer"},{"type":"drew","seat":0,"card":"surprise-attack"},{"type":"drew","seat":0,"card":"archer"},{"type":"drew","seat":0,"card":"zen-calm"},{"type":"drew","seat":1,"card":null},{"type":"drew","seat":1,"card":null},{"type":"drew","seat":1,"card":null},{"type":"drew","seat":1,"card":null},{"type":"drew","seat":1,"card":null},{"type":"turn-began","seat":1,"turn":1},{"type":"drew","seat":1,"card":null}],[{"type":"drew","seat":0,"card":null},{"type":"drew","seat":0,"card":null},{"type":"drew","seat":0,"card":null},{"type":"drew","seat":0,"card":null},{"type":"drew","seat":0,"card":null},{"type":"drew","seat":1,"card":"archer"},{"type":"drew","seat":1,"card":"zen-calm"},{"type":"drew","seat":1,"card":"assassination"},{"type":"drew","seat":1,"card":"surprise-attack"},{"type":"drew","seat":1,"card":"champion"},{"type":"turn-began","seat":1,"turn":1},{"type":"drew","seat":1,"card":"ashigaru"}],[{"type":"drew","seat":0,"card":null},{"type":"drew","seat":0,"card":null},{"type":"drew","seat":0,"card":null},{"type":"drew","seat":0,"card":null},{"type":"drew","seat":0,"card":null},{"type":"drew","seat":1,"card":null},{"type":"drew","seat":1,"card":null},{"type":"drew","seat":1,"card":null},{"type":"drew","seat":1,"card":null},{"type":"drew","seat":1,"card":null},{"type":"turn-began","seat":1,"turn":1},{"type":"drew","seat":1,"card":null}],null]');
INSERT INTO "entries" VALUES('FlGMF03G_CmSH0DP',1,1,'place ashigaru','[[{"type":"placed","seat":1,"card":null,"cost":1}],[{"type":"placed","seat":1,"card":"ashigaru","cost":1}],[{"type":"placed","seat":1,"card":null,"cost":1}],null]');
INSERT INTO "entries" VALUES('FlGMF03G_CmSH0DP',2,1,'pay archer','[[{"type":"paid","seat":1,"card":"archer"}],[{"type":"paid","seat":1,"card":"archer"}],[{"type":"paid","seat":1,"card":"archer"}],null]');
INSERT INTO "entries" VALUES('FlGMF03G_CmSH0DP',3,1,'end','[[{"type":"turn-ended","seat":1},{"type":"turn-began","seat":0,"turn":2},{"type":"drew","seat":0,"card":"swordsman"}],[{"type":"turn-ended","seat":1},{"type":"turn-began","seat":0,"turn":2},{"type":"drew","seat":0,"card":null}],[{"type":"turn-ended","seat":1},{"type":"turn-began","seat":0,"turn":2},{"type":"drew","seat":0,"card":null}],null]');
INSERT INTO "entries" VALUES('-qmOviwvEnBnlx9w',0,0,'start','[[{"type":"drew","seat":0,"card":"surprise-attack"},{"type":"drew","seat":0,"card":"assassination"},{"type":"drew","seat":0,"card":"ashigaru"},{"type":"drew","seat":0,"card":"archer"},{"type":"drew","seat":0,"card":"swordsman"},{"type":"drew","seat":1,"card":null},{"type":"drew","seat":1,"card":null},{"type":"drew","seat":1,"card":null},{"type":"drew","seat":1,"card":null},{"type":"drew","seat":1,"card":null},{"type":"turn-began","seat":0,"turn":1},{"type":"drew","seat":0,"card":"assassination"}],[{"type":"drew","seat":0,"card":null},{"type":"drew","seat":0,"card":null},{"type":"drew","seat":0,"card":null},{"type":"drew","seat":0,"card":null},{"type":"drew","seat":0,"card":null},{"type":"drew","seat":1,"card":"archer"},{"type":"drew","seat":1,"card":"warrior-monk"},{"type":"drew","seat":1,"card":"champion"},{"type":"drew","seat":1,"card":"assassination"},{"type":"drew","seat":1,"card":"war-cry"},{"type":"turn-began","seat":0,"turn":1},{"type":"drew","seat":0,"card":null}],[{"type":"drew","seat":0,"card":null},{"type":"drew","seat":0,"card":null},{"type":"drew","seat":0,"card":null},{"type":"drew","seat":0,"card":null},{"type":"drew","seat":0,"card":null},{"type":"drew","seat":1,"card":null},{"type":"drew","seat":1,"card":null},{"type":"drew","seat":1,"card":null},{"type":"drew","seat":1,"card":null},{"type":"drew","seat":1,"card":null},{"type":"turn-began","seat":0,"turn":1},{"type":"drew","seat":0,"card":null}],null]');
INSERT INTO "entries" VALUES('-qmOviwvEnBnlx9w',1,1,'resigned','[[{"type":"game-over","winner":0,"reason":"resigned"}],[{"type":"game-over","winner":0,"reason":"resigned"}],[{"type":"game-over","winner":0,"reason":"resigned"}],null]');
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
	updated DOUBLE NOT NULL, seat INTEGER DEFAULT '0' NOT NULL, fingerprint VARCHAR(64), opponent VARCHAR(16), puzzle VARCHAR(32), winner INTEGER, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('s7t0vso49e1UFzu6','{"opponent":"greedy","start":{"first":0},"cards":"{\"format\":1,\"name\":\"Standard\",\"cards\":[{\"id\":\"ashigaru\",\"name\":{\"en\":\"Ashigaru\",\"fa\":\"\\u0633\\u0631\\u0628\\u0627\\u0632 \\u067e\\u06cc\\u0627\\u062f\\u0647\"},\"type\":\"samurai\",\"copies\":2,\"cost\":1,\"power\":2,\"icon\":\"pikeman\"},{\"id\":\"swordsman\",\"name\":{\"en\":\"Swordsman\",\"fa\":\"\\u0634\\u0645\\u0634\\u06cc\\u0631\\u0632\\u0646\"},\"type\":\"samurai\",\"copies\":3,\"cost\":2,\"power\":3,\"icon\":\"katana\"},{\"id\":\"archer\",\"name\":{\"en\":\"Archer\",\"fa\":\"\\u06a9\\u0645\\u0627\\u0646\\u062f\\u0627\\u0631\"},\"type\":\"samurai\",\"copies\":2,\"cost\":2,\"power\":1,\"effect\":\"destroy\",\"icon\":\"archer\"},{\"id\":\"warrior-monk\",\"name\":{\"en\":\"Warrior Monk\",\"fa\":\"\\u0631\\u0627\\u0647\\u0628 \\u062c\\u0646\\u06af\\u062c\\u0648\"},\"type\":\"samurai\",\"copies\":1,\"cost\":1,\"power\":2,\"effect\":\"guard 1\",\"icon\":\"monk-face\"},{\"id\":\"champion\",\"name\":{\"en\":\"Champion\",\"fa\":\"\\u0633\\u0631\\u062f\\u0627\\u0631\"},\"type\":\"samurai\",\"copies\":1,\"cost\":3,\"power\":4,\"icon\":\"samurai-helmet\"},{\"id\":\"surprise-attack\",\"name\":{\"en\":\"Surprise Attack\",\"fa\":\"\\u062d\\u0645\\u0644\\u0647\\u200c\\u06cc \\u063a\\u0627\\u0641\\u0644\\u06af\\u06cc\\u0631\\u0627\\u0646\\u0647\"},\"type\":\"tactic\",\"copies\":1,\"cost\":0,\"effect\":\"draw 1\",\"icon\":\"sprint\"},{\"id\":\"assassination\",\"name\":{\"en\":\"Assassination\",\"fa\":\"\\u062a\\u0631\\u0648\\u0631\"},\"type\":\"tactic\",\"copies\":2,\"cost\":1,\"effect\":\"topple\",\"icon\":\"ninja-mask\"},{\"id\":\"war-cry\",\"name\":{\"en\":\"War Cry\",\"fa\":\"\\u0646\\u0639\\u0631\\u0647\\u200c\\u06cc \\u062c\\u0646\\u06af\"},\"type\":\"tactic\",\"copies\":1,\"cost\":0,\"effect\":\"rally 2\",\"icon\":\"shouting\"},{\"id\":\"zen-calm\",\"name\":{\"en\":\"Zen Calm\",\"fa\":\"\\u0622\\u0631\\u0627\\u0645\\u0634 \\u0630\\u0646\"},\"type\":\"special\",\"copies\":2,\"cost\":1,\"effect\":\"fortify 1\",\"icon\":\"meditation\"}]}","rules":{"ties":"attacker","placing":"optional","empty_hand":"refill-and-draw","abilities":"declared","after_kill":"spent","assassination":"player","points_to_win":12,"opening_hand":5,"hand_limit":7,"turn_limit":200,"head_start":0},"script":[[],[]],"secret":"9fcf36d654d6e50a198cad45d9f367ca","bot_seed":1460279800028259775,"counter":false,"puzzle":null}',19,11,'{"position":{"turn":5,"player":0,"step":"place","owed":0,"aiming":null,"window":true,"result":null,"sides":[{"points":2,"deck":["ashigaru","swordsman","archer","warrior-monk","surprise-attack","assassination","zen-calm"],"hand":["assassination","war-cry","zen-calm"],"placed":null,"reserve":["swordsman"],"field":[],"ready":[],"armed":[],"specials":[],"discards":["ashigaru","swordsman","archer","champion"],"guard":0,"rally":0},{"points":0,"deck":["ashigaru","archer","archer","warrior-monk","surprise-attack","war-cry","zen-calm","zen-calm"],"hand":["swordsman"],"placed":"ashigaru","reserve":[],"field":["champion"],"ready":[],"armed":[],"specials":[],"discards":["swordsman","swordsman","assassination","assassination"],"guard":0,"rally":0}]},"drawn":[8,7],"placed_in":[[3],[4]],"boosts":[]}',NULL,0,NULL,NULL,1,0,0,1.79850729690299034123e+09,1.7985072971700177193e+09,0,NULL,'greedy',NULL,NULL);
INSERT INTO "games" VALUES('LOkWsxTXdCLPVHqY','{"opponent":"friend","start":{"first":0},"cards":"{\"format\":1,\"name\":\"Standard\",\"cards\":[{\"id\":\"ashigaru\",\"name\":{\"en\":\"Ashigaru\",\"fa\":\"\\u0633\\u0631\\u0628\\u0627\\u0632 \\u067e\\u06cc\\u0627\\u062f\\u0647\"},\"type\":\"samurai\",\"copies\":2,\"cost\":1,\"power\":2,\"icon\":\"pikeman\"},{\"id\":\"swordsman\",\"name\":{\"en\":\"Swordsman\",\"fa\":\"\\u0634\\u0645\\u0634\\u06cc\\u0631\\u0632\\u0646\"},\"type\":\"samurai\",\"copies\":3,\"cost\":2,\"power\":3,\"icon\":\"katana\"},{\"id\":\"archer\",\"name\":{\"en\":\"Archer\",\"fa\":\"\\u06a9\\u0645\\u0627\\u0646\\u062f\\u0627\\u0631\"},\"type\":\"samurai\",\"copies\":2,\"cost\":2,\"power\":1,\"effect\":\"destroy\",\"icon\":\"archer\"},{\"id\":\"warrior-monk\",\"name\":{\"en\":\"Warrior Monk\",\"fa\":\"\\u0631\\u0627\\u0647\\u0628 \\u062c\\u0646\\u06af\\u062c\\u0648\"},\"type\":\"samurai\",\"copies\":1,\"cost\":1,\"power\":2,\"effect\":\"guard 1\",\"icon\":\"monk-face\"},{\"id\":\"champion\",\"name\":{\"en\":\"Champion\",\"fa\":\"\\u0633\\u0631\\u062f\\u0627\\u0631\"},\"type\":\"samurai\",\"copies\":1,\"cost\":3,\"power\":4,\"icon\":\"samurai-helmet\"},{\"id\":\"surprise-attack\",\"name\":{\"en\":\"Surprise Attack\",\"fa\":\"\\u062d\\u0645\\u0644\\u0647\\u200c\\u06cc \\u063a\\u0627\\u0641\\u0644\\u06af\\u06cc\\u0631\\u0627\\u0646\\u0647\"},\"type\":\"tactic\",\"copies\":1,\"cost\":0,\"effect\":\"draw 1\",\"icon\":\"sprint\"},{\"id\":\"assassination\",\"name\":{\"en\":\"Assassination\",\"fa\":\"\\u062a\\u0631\\u0648\\u0631\"},\"type\":\"tactic\",\"copies\":2,\"cost\":1,\"effect\":\"topple\",\"icon\":\"ninja-mask\"},{\"id\":\"war-cry\",\"name\":{\"en\":\"War Cry\",\"fa\":\"\\u0646\\u0639\\u0631\\u0647\\u200c\\u06cc \\u062c\\u0646\\u06af\"},\"type\":\"tactic\",\"copies\":1,\"cost\":0,\"effect\":\"rally 2\",\"icon\":\"shouting\"},{\"id\":\"zen-calm\",\"name\":{\"en\":\"Zen Calm\",\"fa\":\"\\u0622\\u0631\\u0627\\u0645\\u0634 \\u0630\\u0646\"},\"type\":\"special\",\"copies\":2,\"cost\":1,\"effect\":\"fortify 1\",\"icon\":\"meditation\"}]}","rules":{"ties":"attacker","placing":"optional","empty_hand":"refill-and-draw","abilities":"on-reveal","after_kill":"spent","assassination":"player","points_to_win":12,"opening_hand":5,"hand_limit":7,"turn_limit":200,"head_start":0},"script":[[],[]],"secret":"9596792056609b98e6cb309be0bcb2cf","bot_seed":4697296357298402740,"counter":false,"puzzle":null}',3,5,'{"position":{"turn":2,"player":1,"step":"over","owed":0,"aiming":null,"window":true,"result":{"winner":1,"reason":"resigned"},"sides":[{"points":0,"deck":["ashigaru","swordsman","swordsman","archer","champion","assassination","war-cry","zen-calm","zen-calm"],"hand":["ashigaru","swordsman","archer","warrior-monk","surprise-attack","assassination"],"placed":null,"reserve":[],"field":[],"ready":[],"armed":[],"specials":[],"discards":[],"guard":0,"rally":0},{"points":0,"deck":["ashigaru","ashigaru","swordsman","swordsman","archer","champion","surprise-attack","assassination","war-cry"],"hand":["swordsman","archer","warrior-monk","assassination","zen-calm","zen-calm"],"placed":null,"reserve":[],"field":[],"ready":[],"armed":[],"specials":[],"discards":[],"guard":0,"rally":0}]},"drawn":[6,6],"placed_in":[[],[]],"boosts":[]}','{"names":["\u0645\u06cc\u0646\u0627",null],"joined":true,"clock":null,"phrases":[null,null],"said":[0,0],"offers":[false,false],"rematch":null,"score":[0,0],"awaited":[false,false]}',0,NULL,NULL,1,0,0,1.79850729728999280928e+09,1.79850729732101249696e+09,0,'557ec19c0c11bbda1c19e77d9fa3eb021e47ac3bea20075a0da123b9e2e0af12','friend',NULL,1);
INSERT INTO "games" VALUES('FlGMF03G_CmSH0DP','{"opponent":"local","start":{"first":1},"cards":"{\"format\":1,\"name\":\"Standard\",\"cards\":[{\"id\":\"ashigaru\",\"name\":{\"en\":\"Ashigaru\",\"fa\":\"\\u0633\\u0631\\u0628\\u0627\\u0632 \\u067e\\u06cc\\u0627\\u062f\\u0647\"},\"type\":\"samurai\",\"copies\":2,\"cost\":1,\"power\":2,\"icon\":\"pikeman\"},{\"id\":\"swordsman\",\"name\":{\"en\":\"Swordsman\",\"fa\":\"\\u0634\\u0645\\u0634\\u06cc\\u0631\\u0632\\u0646\"},\"type\":\"samurai\",\"copies\":3,\"cost\":2,\"power\":3,\"icon\":\"katana\"},{\"id\":\"archer\",\"name\":{\"en\":\"Archer\",\"fa\":\"\\u06a9\\u0645\\u0627\\u0646\\u062f\\u0627\\u0631\"},\"type\":\"samurai\",\"copies\":2,\"cost\":2,\"power\":1,\"effect\":\"destroy\",\"icon\":\"archer\"},{\"id\":\"warrior-monk\",\"name\":{\"en\":\"Warrior Monk\",\"fa\":\"\\u0631\\u0627\\u0647\\u0628 \\u062c\\u0646\\u06af\\u062c\\u0648\"},\"type\":\"samurai\",\"copies\":1,\"cost\":1,\"power\":2,\"effect\":\"guard 1\",\"icon\":\"monk-face\"},{\"id\":\"champion\",\"name\":{\"en\":\"Champion\",\"fa\":\"\\u0633\\u0631\\u062f\\u0627\\u0631\"},\"type\":\"samurai\",\"copies\":1,\"cost\":3,\"power\":4,\"icon\":\"samurai-helmet\"},{\"id\":\"surprise-attack\",\"name\":{\"en\":\"Surprise Attack\",\"fa\":\"\\u062d\\u0645\\u0644\\u0647\\u200c\\u06cc \\u063a\\u0627\\u0641\\u0644\\u06af\\u06cc\\u0631\\u0627\\u0646\\u0647\"},\"type\":\"tactic\",\"copies\":1,\"cost\":0,\"effect\":\"draw 1\",\"icon\":\"sprint\"},{\"id\":\"assassination\",\"name\":{\"en\":\"Assassination\",\"fa\":\"\\u062a\\u0631\\u0648\\u0631\"},\"type\":\"tactic\",\"copies\":2,\"cost\":1,\"effect\":\"topple\",\"icon\":\"ninja-mask\"},{\"id\":\"war-cry\",\"name\":{\"en\":\"War Cry\",\"fa\":\"\\u0646\\u0639\\u0631\\u0647\\u200c\\u06cc \\u062c\\u0646\\u06af\"},\"type\":\"tactic\",\"copies\":1,\"cost\":0,\"effect\":\"rally 2\",\"icon\":\"shouting\"},{\"id\":\"zen-calm\",\"name\":{\"en\":\"Zen Calm\",\"fa\":\"\\u0622\\u0631\\u0627\\u0645\\u0634 \\u0630\\u0646\"},\"type\":\"special\",\"copies\":2,\"cost\":1,\"effect\":\"fortify 1\",\"icon\":\"meditation\"}]}","rules":{"ties":"attacker","placing":"optional","empty_hand":"refill-and-draw","abilities":"on-reveal","after_kill":"spent","assassination":"player","points_to_win":12,"opening_hand":5,"hand_limit":7,"turn_limit":200,"head_start":0},"script":[[],[]],"secret":"1a72d3b1bb34fe5c6a3e58cf8762b536","bot_seed":5088318096604294480,"counter":false,"puzzle":null}',3,3,'{"position":{"turn":2,"player":0,"step":"place","owed":0,"aiming":null,"window":true,"result":null,"sides":[{"points":0,"deck":["ashigaru","ashigaru","swordsman","swordsman","warrior-monk","champion","assassination","assassination","war-cry"],"hand":["swordsman","archer","archer","surprise-attack","zen-calm","zen-calm"],"placed":null,"reserve":[],"field":[],"ready":[],"armed":[],"specials":[],"discards":[],"guard":0,"rally":0},{"points":0,"deck":["ashigaru","swordsman","swordsman","swordsman","archer","warrior-monk","assassination","war-cry","zen-calm"],"hand":["champion","surprise-attack","assassination","zen-calm"],"placed":"ashigaru","reserve":[],"field":[],"ready":[],"armed":[],"specials":[],"discards":["archer"],"guard":0,"rally":0}]},"drawn":[6,6],"placed_in":[[],[1]],"boosts":[]}',NULL,0,NULL,NULL,1,0,0,1.79850729734000253676e+09,1.79850729737601137156e+09,0,NULL,'local',NULL,NULL);
INSERT INTO "games" VALUES('-qmOviwvEnBnlx9w','{"opponent":"friend","start":{"first":0},"cards":"{\"format\":1,\"name\":\"Standard\",\"cards\":[{\"id\":\"ashigaru\",\"name\":{\"en\":\"Ashigaru\",\"fa\":\"\\u0633\\u0631\\u0628\\u0627\\u0632 \\u067e\\u06cc\\u0627\\u062f\\u0647\"},\"type\":\"samurai\",\"copies\":2,\"cost\":1,\"power\":2,\"icon\":\"pikeman\"},{\"id\":\"swordsman\",\"name\":{\"en\":\"Swordsman\",\"fa\":\"\\u0634\\u0645\\u0634\\u06cc\\u0631\\u0632\\u0646\"},\"type\":\"samurai\",\"copies\":3,\"cost\":2,\"power\":3,\"icon\":\"katana\"},{\"id\":\"archer\",\"name\":{\"en\":\"Archer\",\"fa\":\"\\u06a9\\u0645\\u0627\\u0646\\u062f\\u0627\\u0631\"},\"type\":\"samurai\",\"copies\":2,\"cost\":2,\"power\":1,\"effect\":\"destroy\",\"icon\":\"archer\"},{\"id\":\"warrior-monk\",\"name\":{\"en\":\"Warrior Monk\",\"fa\":\"\\u0631\\u0627\\u0647\\u0628 \\u062c\\u0646\\u06af\\u062c\\u0648\"},\"type\":\"samurai\",\"copies\":1,\"cost\":1,\"power\":2,\"effect\":\"guard 1\",\"icon\":\"monk-face\"},{\"id\":\"champion\",\"name\":{\"en\":\"Champion\",\"fa\":\"\\u0633\\u0631\\u062f\\u0627\\u0631\"},\"type\":\"samurai\",\"copies\":1,\"cost\":3,\"power\":4,\"icon\":\"samurai-helmet\"},{\"id\":\"surprise-attack\",\"name\":{\"en\":\"Surprise Attack\",\"fa\":\"\\u062d\\u0645\\u0644\\u0647\\u200c\\u06cc \\u063a\\u0627\\u0641\\u0644\\u06af\\u06cc\\u0631\\u0627\\u0646\\u0647\"},\"type\":\"tactic\",\"copies\":1,\"cost\":0,\"effect\":\"draw 1\",\"icon\":\"sprint\"},{\"id\":\"assassination\",\"name\":{\"en\":\"Assassination\",\"fa\":\"\\u062a\\u0631\\u0648\\u0631\"},\"type\":\"tactic\",\"copies\":2,\"cost\":1,\"effect\":\"topple\",\"icon\":\"ninja-mask\"},{\"id\":\"war-cry\",\"name\":{\"en\":\"War Cry\",\"fa\":\"\\u0646\\u0639\\u0631\\u0647\\u200c\\u06cc \\u062c\\u0646\\u06af\"},\"type\":\"tactic\",\"copies\":1,\"cost\":0,\"effect\":\"rally 2\",\"icon\":\"shouting\"},{\"id\":\"zen-calm\",\"name\":{\"en\":\"Zen Calm\",\"fa\":\"\\u0622\\u0631\\u0627\\u0645\\u0634 \\u0630\\u0646\"},\"type\":\"special\",\"copies\":2,\"cost\":1,\"effect\":\"fortify 1\",\"icon\":\"meditation\"}]}","rules":{"ties":"attacker","placing":"optional","empty_hand":"refill-and-draw","abilities":"on-reveal","after_kill":"spent","assassination":"player","points_to_win":12,"opening_hand":5,"hand_limit":7,"turn_limit":200,"head_start":2},"script":[[],[]],"picks":[[],[]],"secret":"dabd75eb53b9a95c0248ad4c5e3e099c","bot_seed":1381622387337244747,"counter":false,"puzzle":null,"scenario":null,"host_deck":null}',1,1,'{"position":{"turn":1,"player":0,"step":"over","owed":0,"aiming":null,"window":true,"result":{"winner":0,"reason":"resigned"},"sides":[{"points":0,"deck":["ashigaru","swordsman","swordsman","archer","warrior-monk","champion","war-cry","zen-calm","zen-calm"],"hand":["ashigaru","swordsman","archer","surprise-attack","assassination","assassination"],"placed":null,"reserve":[],"field":[],"ready":[],"armed":[],"specials":[],"discards":[],"guard":0,"rally":0},{"points":2,"deck":["ashigaru","ashigaru","swordsman","swordsman","swordsman","archer","surprise-attack","assassination","zen-calm","zen-calm"],"hand":["archer","warrior-monk","champion","assassination","war-cry"],"placed":null,"reserve":[],"field":[],"ready":[],"armed":[],"specials":[],"discards":[],"guard":0,"rally":0}]},"drawn":[6,5],"picked":[0,0],"placed_in":[[],[]],"boosts":[],"known":[0,0],"cleared":[0,0]}','{"names":["\u0645\u06cc\u0646\u0627","Omid"],"joined":true,"clock":{"bank":180,"increment":5,"left":[180,180],"running":null,"since":0,"per_turn":false},"phrases":[null,null],"said":[0,0],"offers":[false,false],"rematch":null,"score":[0,0],"awaited":[true,false],"challenged":false,"pace":"quick","take_back":null}',0,NULL,NULL,0,0,0,1.79859916477801942821e+09,1.79859916481000471112e+09,0,NULL,'friend',NULL,0);
CREATE TABLE pairings (
	profile_id VARCHAR(32) NOT NULL, 
	pace VARCHAR(16) NOT NULL, 
	deck TEXT, 
	since DOUBLE NOT NULL, 
	until DOUBLE NOT NULL, 
	game_id VARCHAR(32), 
	seat INTEGER, 
	PRIMARY KEY (profile_id, pace), 
	FOREIGN KEY(profile_id) REFERENCES profiles (id) ON DELETE CASCADE, 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE SET NULL
);
INSERT INTO "pairings" VALUES('f3530c47e111e0f5','quick',NULL,1.79859916465699815751e+09,1.7985991647690072059e+09,'-qmOviwvEnBnlx9w',0);
INSERT INTO "pairings" VALUES('e7890f7789962a10','quick',NULL,1.79859916466399884227e+09,1.7985991647690072059e+09,'-qmOviwvEnBnlx9w',1);
CREATE TABLE profiles (
	id VARCHAR(32) NOT NULL, 
	progress TEXT, 
	updated DOUBLE NOT NULL, 
	expires DOUBLE, 
	name TEXT, 
	rating DOUBLE DEFAULT '1500' NOT NULL, 
	deviation DOUBLE DEFAULT '300' NOT NULL, 
	rated_games INTEGER DEFAULT '0' NOT NULL, 
	listed BOOLEAN DEFAULT 0 NOT NULL, 
	suspended BOOLEAN DEFAULT 0 NOT NULL, 
	no_shows INTEGER DEFAULT '0' NOT NULL, 
	waits_until DOUBLE DEFAULT '0' NOT NULL, 
	recovery_digest VARCHAR(64), 
	link_digest VARCHAR(64), 
	link_expires DOUBLE, 
	PRIMARY KEY (id), 
	UNIQUE (recovery_digest), 
	UNIQUE (link_digest)
);
INSERT INTO "profiles" VALUES('owner','{"format":1,"decks":{"a":{"name":"\u06af\u0644\u0647","cards":{"roof-runner":2},"version":0}},"rank":1,"run":null,"journeys":[],"tries":{}}',1.79859916461398887639e+09,NULL,NULL,1500.0,300.0,0,0,0,0,0.0,NULL,NULL,NULL);
INSERT INTO "profiles" VALUES('f3530c47e111e0f5',NULL,1.7985991646260187626e+09,NULL,'\u0645\u06cc\u0646\u0627',1.58831635757967728744e+03,2.92421320496363364334e+02,1,1,0,0,0.0,'c5ab23e8a8e02bf0a42b335ceab0c0e957a0f594b1ca57f8adc985d9931b3c48',NULL,NULL);
INSERT INTO "profiles" VALUES('e7890f7789962a10',NULL,1.79859916464299702644e+09,NULL,'Omid',1.41168364242032271255e+03,2.92421320496363364334e+02,1,0,0,0,0.0,NULL,NULL,NULL);
CREATE TABLE pulse (
	beat DOUBLE NOT NULL, 
	uptime DOUBLE NOT NULL
);
INSERT INTO "pulse" VALUES(0.0,0.0);
CREATE TABLE ratings (
	profile_id VARCHAR(32) NOT NULL, 
	game_id VARCHAR(32) NOT NULL, 
	at DOUBLE NOT NULL, 
	"before" DOUBLE NOT NULL, 
	"after" DOUBLE NOT NULL, 
	PRIMARY KEY (profile_id, game_id), 
	FOREIGN KEY(profile_id) REFERENCES profiles (id) ON DELETE CASCADE
);
INSERT INTO "ratings" VALUES('f3530c47e111e0f5','-qmOviwvEnBnlx9w',1.79859916481000471112e+09,1500.0,1.58831635757967728744e+03);
INSERT INTO "ratings" VALUES('e7890f7789962a10','-qmOviwvEnBnlx9w',1.79859916481000471112e+09,1500.0,1.41168364242032271255e+03);
CREATE TABLE seats (
	profile_id VARCHAR(32) NOT NULL, 
	game_id VARCHAR(32) NOT NULL, 
	role VARCHAR(16) NOT NULL, 
	hidden BOOLEAN DEFAULT 0 NOT NULL, 
	offered BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (profile_id, game_id), 
	UNIQUE (game_id, role), 
	FOREIGN KEY(profile_id) REFERENCES profiles (id) ON DELETE CASCADE, 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('f3530c47e111e0f5','-qmOviwvEnBnlx9w','0',0,0);
INSERT INTO "seats" VALUES('e7890f7789962a10','-qmOviwvEnBnlx9w','1',0,0);
CREATE TABLE server_keys (
	name VARCHAR(16) NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
CREATE TABLE tokens (
	game_id VARCHAR(32) NOT NULL, 
	digest VARCHAR(64) NOT NULL, 
	role VARCHAR(16) NOT NULL, device VARCHAR(64), 
	PRIMARY KEY (game_id, digest), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "tokens" VALUES('s7t0vso49e1UFzu6','2c4c5b3cb9fe188c5254c309cbcde804a61b9ddf1ad73ac7139c13fd97fced30','0',NULL);
INSERT INTO "tokens" VALUES('LOkWsxTXdCLPVHqY','b87b8d3b38186403e42de98eb62a5f38c61327226eb42abb9c0a9ce775b84ea9','0',NULL);
INSERT INTO "tokens" VALUES('LOkWsxTXdCLPVHqY','2fe28aa796676371e31e9f1b77b202653badfad2eb7789f758a65d6359571628','invite',NULL);
INSERT INTO "tokens" VALUES('LOkWsxTXdCLPVHqY','6f2fdfe561edc0ad7bc6a0b88d786e1a553fa456cf54e8ba1b40bc085ac4365a','1',NULL);
INSERT INTO "tokens" VALUES('FlGMF03G_CmSH0DP','893d677f0511db514eb5f343297a2f437a0448f1e54c6ca2c6b9d34f894a8372','local',NULL);
INSERT INTO "tokens" VALUES('-qmOviwvEnBnlx9w','a3de83f46f3629f0e1cb96d95d757888e9c7dd367429cf267be73cad3e615478','1','e79240a427282bcd91e4546a766d105b42b9036c6d4ea93710f4f654a530915d');
INSERT INTO "tokens" VALUES('-qmOviwvEnBnlx9w','f19010a98e6a9718c2f6f668b002d4fddf07460aa238d63e71b2ca9c68624cf9','0','4b6befccd25f16a383eb26cab88e74296f99315b20fc51dc8e3bc8df5e6bfd97');
CREATE INDEX ix_games_bot_due ON games (bot_due);
CREATE INDEX ix_games_deadline ON games (deadline);
CREATE INDEX ix_games_expires ON games (expires);
CREATE INDEX ix_games_fingerprint ON games (fingerprint);
CREATE INDEX ix_games_list ON games (mine, updated, id, opponent, puzzle, winner, helped);
CREATE INDEX ix_tokens_device ON tokens (device);
CREATE INDEX ix_profiles_leaders ON profiles (listed, rating);
CREATE INDEX ix_profiles_expires ON profiles (expires);
CREATE INDEX ix_devices_profile_id ON devices (profile_id);
CREATE INDEX ix_blocks_blocked_id ON blocks (blocked_id);
CREATE INDEX ix_pairings_game_id ON pairings (game_id);
CREATE INDEX ix_pairings_until ON pairings (until);
COMMIT;
