-- A library as version 2 of the schema wrote it. It must always open, so it is never edited.
PRAGMA application_id = 1414745676;
PRAGMA user_version = 2;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE packs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL CHECK (length(name) BETWEEN 1 AND 60),
    family TEXT NOT NULL CHECK (length(family) BETWEEN 1 AND 60),
    revision TEXT NOT NULL,
    starter_digest TEXT
) STRICT;
INSERT INTO packs VALUES(1,'Starter','Tensai Starter','1d40296c','5b59e2bc0a36f69a41070295174fbb8d9e854ea9');
INSERT INTO packs VALUES(2,'Sample','Sample','213cf662',NULL);
CREATE TABLE current_pack (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    pack INTEGER NOT NULL REFERENCES packs
) STRICT;
INSERT INTO current_pack VALUES(1,2);
CREATE TABLE rules (
    pack INTEGER NOT NULL REFERENCES packs,
    layer TEXT NOT NULL CHECK (layer IN ('own', 'house')),
    element_strong INTEGER CHECK (element_strong BETWEEN 1 AND 400),
    element_weak INTEGER CHECK (element_weak BETWEEN 1 AND 400),
    action_super INTEGER CHECK (action_super BETWEEN 1 AND 400),
    action_strong INTEGER CHECK (action_strong BETWEEN 1 AND 400),
    action_halved INTEGER CHECK (action_halved BETWEEN 1 AND 400),
    essence_cap INTEGER CHECK (essence_cap BETWEEN 1 AND 250),
    essence_gain INTEGER CHECK (essence_gain BETWEEN 0 AND 250),
    essence_rest INTEGER CHECK (essence_rest BETWEEN 0 AND 250),
    off_balance_chance INTEGER CHECK (off_balance_chance BETWEEN 0 AND off_balance_chance_in),
    off_balance_chance_in INTEGER CHECK (off_balance_chance_in BETWEEN 1 AND 1000),
    off_balance_percent INTEGER CHECK (off_balance_percent BETWEEN 1 AND 400),
    juggled_percent INTEGER CHECK (juggled_percent BETWEEN 1 AND 400),
    aflame_percent INTEGER CHECK (aflame_percent BETWEEN 1 AND 100),
    grapple_turns INTEGER CHECK (grapple_turns BETWEEN 1 AND 15),
    aflame_turns INTEGER CHECK (aflame_turns BETWEEN 1 AND 15),
    sleep_turns INTEGER CHECK (sleep_turns BETWEEN 1 AND 15),
    turn_limit INTEGER CHECK (turn_limit BETWEEN 1 AND 1000),
    repeat_items INTEGER CHECK (repeat_items IN (0, 1)),
    inner_signs INTEGER CHECK (inner_signs IN (0, 1)),
    PRIMARY KEY (pack, layer),
    CHECK ((off_balance_chance IS NULL) = (off_balance_chance_in IS NULL))
) STRICT, WITHOUT ROWID;
INSERT INTO rules VALUES(1,'own',200,50,125,110,50,50,20,10,1,16,200,200,10,3,4,3,100,1,1);
INSERT INTO rules VALUES(2,'house',150,75,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO rules VALUES(2,'own',200,50,125,110,50,50,20,10,1,16,200,200,10,3,4,3,100,1,1);
CREATE TABLE signs (
    pack INTEGER NOT NULL REFERENCES packs,
    id INTEGER NOT NULL CHECK (id BETWEEN 1 AND 65535),
    place INTEGER NOT NULL,
    name TEXT NOT NULL CHECK (length(name) BETWEEN 1 AND 60),
    description TEXT NOT NULL,
    origin TEXT CHECK (origin IN ('design', 'ours')),
    retired INTEGER NOT NULL CHECK (retired IN (0, 1)),
    element TEXT NOT NULL CHECK (element IN ('Fire', 'Metal', 'Ice', 'Wood', 'Air', 'Water', 'Earth')),
    essence TEXT NOT NULL CHECK (essence IN ('Aether', 'Eidos')),
    stats_hp INTEGER NOT NULL CHECK (stats_hp BETWEEN -90 AND 100),
    stats_eidos_attack INTEGER NOT NULL CHECK (stats_eidos_attack BETWEEN -90 AND 100),
    stats_eidos_defense INTEGER NOT NULL CHECK (stats_eidos_defense BETWEEN -90 AND 100),
    stats_aether_attack INTEGER NOT NULL CHECK (stats_aether_attack BETWEEN -90 AND 100),
    stats_aether_defense INTEGER NOT NULL CHECK (stats_aether_defense BETWEEN -90 AND 100),
    stats_speed INTEGER NOT NULL CHECK (stats_speed BETWEEN -90 AND 100),
    creature INTEGER,
    PRIMARY KEY (pack, id),
    FOREIGN KEY (pack, creature) REFERENCES creatures DEFERRABLE INITIALLY DEFERRED
) STRICT, WITHOUT ROWID;
INSERT INTO signs VALUES(1,1,0,'Eidos Fire','','design',0,'Fire','Eidos',5,15,0,-15,0,-5,1);
INSERT INTO signs VALUES(1,2,1,'Aether Fire','','design',0,'Fire','Aether',0,-15,-5,15,0,5,2);
INSERT INTO signs VALUES(1,3,2,'Eidos Metal','','design',0,'Metal','Eidos',0,15,0,-15,-5,5,5);
INSERT INTO signs VALUES(1,4,3,'Aether Metal','','design',0,'Metal','Aether',-5,0,-15,5,0,15,6);
INSERT INTO signs VALUES(1,5,4,'Eidos Ice','','design',0,'Ice','Eidos',5,0,15,-5,0,-15,9);
INSERT INTO signs VALUES(1,6,5,'Aether Ice','','design',0,'Ice','Aether',0,-15,0,5,15,-5,10);
INSERT INTO signs VALUES(1,7,6,'Eidos Wood','','design',0,'Wood','Eidos',15,5,0,0,-15,-5,13);
INSERT INTO signs VALUES(1,8,7,'Aether Wood','','design',0,'Wood','Aether',-5,-15,0,15,5,0,14);
INSERT INTO signs VALUES(1,9,8,'Eidos Air','','design',0,'Air','Eidos',0,5,-5,-15,0,15,17);
INSERT INTO signs VALUES(1,10,9,'Aether Air','','design',0,'Air','Aether',0,-15,-5,0,5,15,18);
INSERT INTO signs VALUES(1,11,10,'Eidos Water','','design',0,'Water','Eidos',0,5,15,-15,0,-5,21);
INSERT INTO signs VALUES(1,12,11,'Aether Water','','design',0,'Water','Aether',0,5,-15,15,-5,0,22);
INSERT INTO signs VALUES(1,13,12,'Eidos Earth','','design',0,'Earth','Eidos',0,15,5,0,-5,-15,25);
INSERT INTO signs VALUES(1,14,13,'Aether Earth','','design',0,'Earth','Aether',15,0,-5,0,5,-15,26);
INSERT INTO signs VALUES(2,1,0,'Eidos Fire','',NULL,0,'Fire','Eidos',5,15,0,-15,0,-5,1);
INSERT INTO signs VALUES(2,2,1,'Aether Fire','',NULL,0,'Fire','Aether',5,-15,0,15,0,-5,2);
INSERT INTO signs VALUES(2,3,2,'Eidos Metal','',NULL,0,'Metal','Eidos',0,15,-5,-15,0,5,4);
INSERT INTO signs VALUES(2,4,3,'Aether Metal','',NULL,0,'Metal','Aether',0,-15,-5,15,0,5,5);
INSERT INTO signs VALUES(2,5,4,'Eidos Ice','',NULL,0,'Ice','Eidos',0,15,5,-15,-5,0,NULL);
INSERT INTO signs VALUES(2,6,5,'Aether Ice','',NULL,0,'Ice','Aether',0,-15,5,15,-5,0,NULL);
INSERT INTO signs VALUES(2,7,6,'Eidos Wood','',NULL,0,'Wood','Eidos',-5,15,0,-15,5,0,NULL);
INSERT INTO signs VALUES(2,8,7,'Aether Wood','',NULL,0,'Wood','Aether',-5,-15,0,15,5,0,3);
INSERT INTO signs VALUES(2,9,8,'Eidos Air','',NULL,0,'Air','Eidos',5,15,-5,-15,0,0,NULL);
INSERT INTO signs VALUES(2,10,9,'Aether Air','',NULL,0,'Air','Aether',5,-15,-5,15,0,0,NULL);
INSERT INTO signs VALUES(2,11,10,'Eidos Water','',NULL,0,'Water','Eidos',0,15,0,-15,-5,5,NULL);
INSERT INTO signs VALUES(2,12,11,'Aether Water','',NULL,0,'Water','Aether',0,-15,0,15,-5,5,NULL);
INSERT INTO signs VALUES(2,13,12,'Eidos Earth','',NULL,0,'Earth','Eidos',-5,15,5,-15,0,0,NULL);
INSERT INTO signs VALUES(2,14,13,'Aether Earth','',NULL,0,'Earth','Aether',-5,-15,5,15,0,0,NULL);
CREATE TABLE moves (
    pack INTEGER NOT NULL REFERENCES packs,
    id INTEGER NOT NULL CHECK (id BETWEEN 1 AND 65535),
    place INTEGER NOT NULL,
    name TEXT NOT NULL CHECK (length(name) BETWEEN 1 AND 60),
    description TEXT NOT NULL,
    origin TEXT CHECK (origin IN ('design', 'ours')),
    retired INTEGER NOT NULL CHECK (retired IN (0, 1)),
    zodiac INTEGER NOT NULL CHECK (zodiac IN (0, 1)),
    element TEXT CHECK (element IN ('Fire', 'Metal', 'Ice', 'Wood', 'Air', 'Water', 'Earth')),
    essence TEXT CHECK (essence IN ('Aether', 'Eidos')),
    action TEXT CHECK (action IN ('Melee', 'Ranged', 'Magical', 'Aerial', 'Defensive')),
    power INTEGER CHECK (power BETWEEN 1 AND 999),
    cost INTEGER NOT NULL CHECK (cost BETWEEN 0 AND 250),
    other_cost INTEGER NOT NULL CHECK (other_cost BETWEEN 0 AND 250),
    priority INTEGER NOT NULL CHECK (priority BETWEEN -7 AND 7),
    PRIMARY KEY (pack, id),
    CHECK ((action IS NULL) = (power IS NULL)),
    CHECK (zodiac = (essence IS NULL))
) STRICT, WITHOUT ROWID;
INSERT INTO moves VALUES(1,1,0,'Zodiac','Whatever the stars wrote, read aloud.','design',0,1,NULL,NULL,'Magical',55,15,0,0);
INSERT INTO moves VALUES(1,2,1,'Bear Hug','What is mine is yours.','design',0,0,'Fire','Eidos','Melee',70,25,0,0);
INSERT INTO moves VALUES(1,3,2,'Burn Up','Nothing ails a thing that is all flame.','design',0,0,'Fire','Aether',NULL,NULL,20,0,0);
INSERT INTO moves VALUES(1,4,3,'Glaze Firing','The kiln door swings open.','ours',0,0,'Fire','Aether','Ranged',80,35,0,0);
INSERT INTO moves VALUES(1,5,4,'Brand Drop','A lit twig, delivered by air.','ours',0,0,'Fire','Eidos','Aerial',45,40,0,0);
INSERT INTO moves VALUES(1,6,5,'Kindle','','ours',0,0,'Fire','Aether',NULL,NULL,15,0,0);
INSERT INTO moves VALUES(1,7,6,'Meteor Drop','','ours',0,0,'Fire','Eidos','Aerial',100,50,0,0);
INSERT INTO moves VALUES(1,8,7,'Cinder Wall','','ours',0,0,'Fire','Aether','Defensive',50,25,0,-1);
INSERT INTO moves VALUES(1,9,8,'Hearth Guard','','ours',0,0,'Fire','Eidos','Defensive',30,25,0,0);
INSERT INTO moves VALUES(1,10,9,'Ember Dart','','ours',0,0,'Fire','Aether','Ranged',30,25,0,0);
INSERT INTO moves VALUES(1,11,10,'Flare','','ours',0,0,'Fire','Aether','Magical',90,40,0,0);
INSERT INTO moves VALUES(1,12,11,'Searing Swipe','','ours',0,0,'Fire','Eidos','Melee',72,20,0,0);
INSERT INTO moves VALUES(1,13,12,'Coal Toss','','ours',0,0,'Fire','Eidos','Ranged',65,15,0,0);
INSERT INTO moves VALUES(1,14,13,'Wisp Dance','','ours',0,0,'Fire','Aether','Aerial',72,20,0,0);
INSERT INTO moves VALUES(1,15,14,'Hot Whisper','','ours',0,0,'Fire','Aether','Magical',65,15,0,0);
INSERT INTO moves VALUES(1,16,15,'Guillotail','The wolf''s end is the friendly one.','ours',0,0,'Metal','Eidos','Melee',105,50,0,0);
INSERT INTO moves VALUES(1,17,16,'MagLev','Like poles, sudden altitude.','design',0,0,'Metal','Aether','Magical',55,20,0,0);
INSERT INTO moves VALUES(1,18,17,'Drop Forge','For once, the anvil falls on the hammer.','ours',0,0,'Metal','Eidos','Melee',95,40,0,-1);
INSERT INTO moves VALUES(1,19,18,'Midnight Toll','Felt in the teeth before it is heard.','ours',0,0,'Metal','Aether','Magical',50,40,0,1);
INSERT INTO moves VALUES(1,20,19,'Hamstring','','ours',0,0,'Metal','Aether','Ranged',60,35,0,0);
INSERT INTO moves VALUES(1,21,20,'Snap','','ours',0,0,'Metal','Eidos','Melee',50,25,0,1);
INSERT INTO moves VALUES(1,22,21,'Rail Leap','','ours',0,0,'Metal','Eidos','Aerial',80,25,0,0);
INSERT INTO moves VALUES(1,23,22,'Field Shell','','ours',0,0,'Metal','Aether','Defensive',50,20,0,0);
INSERT INTO moves VALUES(1,24,23,'Spring Plate','','ours',0,0,'Metal','Eidos','Defensive',50,25,0,-1);
INSERT INTO moves VALUES(1,25,24,'Rivet Shot','','ours',0,0,'Metal','Eidos','Ranged',72,20,0,0);
INSERT INTO moves VALUES(1,26,25,'Filing Storm','','ours',0,0,'Metal','Aether','Ranged',72,20,0,0);
INSERT INTO moves VALUES(1,27,26,'Chime Swoop','','ours',0,0,'Metal','Aether','Aerial',78,25,0,0);
INSERT INTO moves VALUES(1,28,27,'Whet','','ours',0,0,'Metal','Aether',NULL,NULL,20,0,0);
INSERT INTO moves VALUES(1,29,28,'Glacier Ram','It has been on its way for some time.','ours',0,0,'Ice','Eidos','Melee',105,35,0,0);
INSERT INTO moves VALUES(1,30,29,'Polar Curtain','The sky comes down in green folds.','ours',0,0,'Ice','Aether','Magical',80,35,0,0);
INSERT INTO moves VALUES(1,31,30,'Belly Sled','Steering is for birds that fly.','ours',0,0,'Ice','Eidos','Melee',72,25,0,0);
INSERT INTO moves VALUES(1,32,31,'Whiteout Pounce','That snowdrift had eyes.','ours',0,0,'Ice','Eidos','Aerial',60,25,0,1);
INSERT INTO moves VALUES(1,33,32,'Rime Shell','','ours',0,0,'Ice','Aether','Defensive',50,25,0,-1);
INSERT INTO moves VALUES(1,34,33,'Black Ice','','ours',0,0,'Ice','Eidos','Defensive',45,35,0,0);
INSERT INTO moves VALUES(1,35,34,'Hailstone','','ours',0,0,'Ice','Eidos','Ranged',68,15,0,0);
INSERT INTO moves VALUES(1,36,35,'Frost Nip','','ours',0,0,'Ice','Eidos','Melee',72,20,0,0);
INSERT INTO moves VALUES(1,37,36,'Sleet Needles','','ours',0,0,'Ice','Aether','Ranged',72,20,0,0);
INSERT INTO moves VALUES(1,38,37,'Snow Flurry','','ours',0,0,'Ice','Aether','Aerial',65,20,0,0);
INSERT INTO moves VALUES(1,39,38,'Chilblain','','ours',0,0,'Ice','Aether','Magical',65,15,0,0);
INSERT INTO moves VALUES(1,40,39,'Serac Fall','','ours',0,0,'Ice','Eidos','Aerial',95,45,0,0);
INSERT INTO moves VALUES(1,41,40,'Deep Winter','','ours',0,0,'Ice','Aether',NULL,NULL,20,0,0);
INSERT INTO moves VALUES(1,42,41,'Clearcut Charge','The shortest path, from now on.','ours',0,0,'Wood','Eidos','Melee',100,40,0,0);
INSERT INTO moves VALUES(1,43,42,'Dawn Cry','Nobody is ever ready for it.','ours',0,0,'Wood','Aether','Magical',55,40,0,0);
INSERT INTO moves VALUES(1,44,43,'Pruning Cut','It is for your own good.','ours',0,0,'Wood','Eidos','Melee',70,25,0,0);
INSERT INTO moves VALUES(1,45,44,'Drowsy Cap','A tip of the hat, and good night.','ours',0,0,'Wood','Aether','Magical',25,50,0,-2);
INSERT INTO moves VALUES(1,46,45,'Leaf Dive','','ours',0,0,'Wood','Aether','Aerial',78,25,0,0);
INSERT INTO moves VALUES(1,47,46,'Root Spur','','ours',0,0,'Wood','Eidos','Melee',55,20,0,0);
INSERT INTO moves VALUES(1,48,47,'Nettle Hedge','','ours',0,0,'Wood','Aether','Defensive',25,25,0,0);
INSERT INTO moves VALUES(1,49,48,'Bramble Snare','','ours',0,0,'Wood','Eidos','Defensive',55,15,0,0);
INSERT INTO moves VALUES(1,50,49,'Burr Volley','','ours',0,0,'Wood','Eidos','Ranged',72,20,0,0);
INSERT INTO moves VALUES(1,51,50,'Pollen Puff','','ours',0,0,'Wood','Aether','Ranged',72,20,0,0);
INSERT INTO moves VALUES(1,52,51,'Canopy Drop','','ours',0,0,'Wood','Eidos','Aerial',78,25,0,0);
INSERT INTO moves VALUES(1,53,52,'Sap Siphon','','ours',0,0,'Wood','Aether','Magical',60,25,0,0);
INSERT INTO moves VALUES(1,54,53,'Heartwood','','ours',0,0,'Wood','Aether',NULL,NULL,20,0,0);
INSERT INTO moves VALUES(1,55,54,'Skyward Kick','Both feet, straight up.','ours',0,0,'Air','Eidos','Melee',55,25,0,0);
INSERT INTO moves VALUES(1,56,55,'Woolgather','Easy to fall into, hard to leave.','ours',0,0,'Air','Aether','Defensive',55,25,0,0);
INSERT INTO moves VALUES(1,57,56,'Plumb Stoop','A speck, then a verdict.','ours',0,0,'Air','Eidos','Aerial',100,45,0,0);
INSERT INTO moves VALUES(1,58,57,'Squall Shriek','Too high to hear, too loud to think.','ours',0,0,'Air','Aether','Ranged',70,25,0,0);
INSERT INTO moves VALUES(1,59,58,'Crosswind','','ours',0,0,'Air','Aether','Ranged',62,10,10,0);
INSERT INTO moves VALUES(1,60,59,'Eddy Screen','','ours',0,0,'Air','Aether','Defensive',50,25,0,-1);
INSERT INTO moves VALUES(1,61,60,'Thermal Brace','','ours',0,0,'Air','Eidos','Defensive',45,25,0,0);
INSERT INTO moves VALUES(1,62,61,'Headlong Gust','','ours',0,0,'Air','Eidos','Melee',50,25,0,1);
INSERT INTO moves VALUES(1,63,62,'Wind Shear','','ours',0,0,'Air','Eidos','Ranged',72,20,0,0);
INSERT INTO moves VALUES(1,64,63,'Vault','','ours',0,0,'Air','Eidos','Aerial',72,20,0,0);
INSERT INTO moves VALUES(1,65,64,'Thin Air','','ours',0,0,'Air','Aether','Magical',72,20,0,0);
INSERT INTO moves VALUES(1,66,65,'Cloudburst Dive','','ours',0,0,'Air','Aether','Aerial',90,40,0,0);
INSERT INTO moves VALUES(1,67,66,'Second Breath','','ours',0,0,'Air','Eidos',NULL,NULL,15,0,0);
INSERT INTO moves VALUES(1,68,67,'Eviction Pinch','The rent was due at low tide.','ours',0,0,'Water','Eidos','Melee',82,35,0,0);
INSERT INTO moves VALUES(1,69,68,'Spout','Aimed from the top of a leap.','ours',0,0,'Water','Aether','Ranged',80,25,0,0);
INSERT INTO moves VALUES(1,70,69,'Blot Out','Struck from the record.','ours',0,0,'Water','Aether','Magical',68,25,0,0);
INSERT INTO moves VALUES(1,71,70,'Rapids Romp','Each lap is more fun than the last.','ours',0,0,'Water','Eidos','Melee',65,25,0,0);
INSERT INTO moves VALUES(1,72,71,'Undertow','','ours',0,0,'Water','Eidos','Defensive',50,20,0,0);
INSERT INTO moves VALUES(1,73,72,'Breach','','ours',0,0,'Water','Eidos','Aerial',90,35,0,0);
INSERT INTO moves VALUES(1,74,73,'Jelly Veil','','ours',0,0,'Water','Aether','Defensive',25,25,0,0);
INSERT INTO moves VALUES(1,75,74,'Skipping Shell','','ours',0,0,'Water','Eidos','Ranged',72,20,0,0);
INSERT INTO moves VALUES(1,76,75,'Tide Pull','','ours',0,0,'Water','Aether','Magical',72,20,0,0);
INSERT INTO moves VALUES(1,77,76,'Spindrift','','ours',0,0,'Water','Aether','Aerial',65,15,0,0);
INSERT INTO moves VALUES(1,78,77,'Quick Paddle','','ours',0,0,'Water','Eidos','Melee',50,25,0,1);
INSERT INTO moves VALUES(1,79,78,'Rogue Wave','','ours',0,0,'Water','Aether','Ranged',95,45,0,0);
INSERT INTO moves VALUES(1,80,79,'Foam Double','','ours',0,0,'Water','Aether',NULL,NULL,25,0,0);
INSERT INTO moves VALUES(1,81,80,'Undermine','The floor was there a moment ago.','ours',0,0,'Earth','Eidos','Melee',60,35,0,0);
INSERT INTO moves VALUES(1,82,81,'Rolling Sun','It gathers weight with every dawn.','ours',0,0,'Earth','Aether','Magical',68,25,0,0);
INSERT INTO moves VALUES(1,83,82,'Mirage Spit','It looked like water.','ours',0,0,'Earth','Aether','Ranged',35,35,0,0);
INSERT INTO moves VALUES(1,84,83,'Geode Curl','Dull outside, dazzling within.','ours',0,0,'Earth','Eidos','Defensive',55,25,0,-1);
INSERT INTO moves VALUES(1,85,84,'Scree Bank','','ours',0,0,'Earth','Aether','Defensive',50,25,0,-1);
INSERT INTO moves VALUES(1,86,85,'Quicksand','','ours',0,0,'Earth','Eidos','Defensive',55,15,0,0);
INSERT INTO moves VALUES(1,87,86,'Flint Jab','','ours',0,0,'Earth','Eidos','Melee',50,25,0,1);
INSERT INTO moves VALUES(1,88,87,'Gravel Spray','','ours',0,0,'Earth','Eidos','Ranged',72,20,0,0);
INSERT INTO moves VALUES(1,89,88,'Boulder Hop','','ours',0,0,'Earth','Eidos','Aerial',78,25,0,0);
INSERT INTO moves VALUES(1,90,89,'Dust Devil','','ours',0,0,'Earth','Aether','Aerial',72,20,0,0);
INSERT INTO moves VALUES(1,91,90,'Fault Song','','ours',0,0,'Earth','Aether','Magical',78,25,0,0);
INSERT INTO moves VALUES(1,92,91,'Cave-In','','ours',0,0,'Earth','Eidos','Melee',95,45,0,0);
INSERT INTO moves VALUES(1,93,92,'Bedrock Calm','','ours',0,0,'Earth','Eidos',NULL,NULL,20,0,0);
INSERT INTO moves VALUES(2,1,0,'Zodiac','',NULL,0,1,NULL,NULL,'Magical',40,15,0,0);
INSERT INTO moves VALUES(2,2,1,'Bear Hug','',NULL,0,0,'Fire','Eidos','Melee',60,30,0,0);
INSERT INTO moves VALUES(2,3,2,'Kindle','',NULL,0,0,'Fire','Aether',NULL,NULL,10,0,0);
INSERT INTO moves VALUES(2,4,3,'Meteor Drop','',NULL,0,0,'Fire','Eidos','Aerial',120,50,0,0);
INSERT INTO moves VALUES(2,5,4,'Cinder Wall','',NULL,0,0,'Fire','Aether','Defensive',30,20,0,0);
INSERT INTO moves VALUES(2,6,5,'Burn Up','',NULL,0,0,'Fire','Aether',NULL,NULL,15,0,0);
INSERT INTO moves VALUES(2,7,6,'Ember Dart','',NULL,0,0,'Fire','Aether','Ranged',55,20,0,0);
INSERT INTO moves VALUES(2,8,7,'Flare','',NULL,0,0,'Fire','Aether','Magical',95,40,0,0);
INSERT INTO moves VALUES(2,9,8,'Dawn Cry','',NULL,0,0,'Wood','Aether','Magical',60,35,0,0);
INSERT INTO moves VALUES(2,10,9,'Leaf Dive','',NULL,0,0,'Wood','Aether','Aerial',70,25,0,0);
INSERT INTO moves VALUES(2,11,10,'Root Spur','',NULL,0,0,'Wood','Eidos','Melee',45,20,0,0);
INSERT INTO moves VALUES(2,12,11,'Guillotail','',NULL,0,0,'Metal','Eidos','Melee',125,50,0,0);
INSERT INTO moves VALUES(2,13,12,'Hamstring','',NULL,0,0,'Metal','Aether','Ranged',40,35,0,0);
INSERT INTO moves VALUES(2,14,13,'Snap','',NULL,0,0,'Metal','Eidos','Melee',35,25,0,1);
INSERT INTO moves VALUES(2,15,14,'MagLev','',NULL,0,0,'Metal','Aether','Magical',35,20,0,0);
INSERT INTO moves VALUES(2,16,15,'Rail Leap','',NULL,0,0,'Metal','Eidos','Aerial',75,30,0,0);
INSERT INTO moves VALUES(2,17,16,'Field Shell','',NULL,0,0,'Metal','Aether','Defensive',30,15,0,0);
INSERT INTO moves VALUES(2,18,17,'Glacier Ram','',NULL,0,0,'Ice','Eidos','Melee',90,35,0,0);
INSERT INTO moves VALUES(2,19,18,'Rime Shell','',NULL,0,0,'Ice','Aether','Defensive',35,20,0,0);
INSERT INTO moves VALUES(2,20,19,'Hailstone','',NULL,0,0,'Ice','Eidos','Ranged',55,15,0,0);
INSERT INTO moves VALUES(2,21,20,'Spout','',NULL,0,0,'Water','Aether','Ranged',70,25,0,0);
INSERT INTO moves VALUES(2,22,21,'Undertow','',NULL,0,0,'Water','Eidos','Defensive',35,20,0,0);
INSERT INTO moves VALUES(2,23,22,'Breach','',NULL,0,0,'Water','Eidos','Aerial',85,35,0,0);
CREATE TABLE move_effects (
    pack INTEGER NOT NULL,
    move INTEGER NOT NULL,
    place INTEGER NOT NULL CHECK (place BETWEEN 0 AND 3),
    effect TEXT NOT NULL,
    status TEXT,
    stat TEXT,
    "on" TEXT CHECK ("on" IN ('target', 'self')),
    "by" INTEGER CHECK ("by" BETWEEN -8 AND 8),
    percent INTEGER CHECK (percent BETWEEN 1 AND 100),
    amount INTEGER CHECK (amount BETWEEN 0 AND 250),
    PRIMARY KEY (pack, move, place),
    FOREIGN KEY (pack, move) REFERENCES moves
) STRICT, WITHOUT ROWID;
INSERT INTO move_effects VALUES(1,2,0,'status','grappled',NULL,'target',NULL,NULL,NULL);
INSERT INTO move_effects VALUES(1,2,1,'transfer',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO move_effects VALUES(1,3,0,'cure',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO move_effects VALUES(1,3,1,'status','aflame',NULL,'self',NULL,NULL,NULL);
INSERT INTO move_effects VALUES(1,4,0,'stage',NULL,'aether_defense','target',-1,NULL,NULL);
INSERT INTO move_effects VALUES(1,5,0,'status','aflame',NULL,'target',NULL,NULL,NULL);
INSERT INTO move_effects VALUES(1,6,0,'status','aflame',NULL,'self',NULL,NULL,NULL);
INSERT INTO move_effects VALUES(1,6,1,'stage',NULL,'eidos_attack','self',2,NULL,NULL);
INSERT INTO move_effects VALUES(1,8,0,'status','unstable',NULL,'target',NULL,NULL,NULL);
INSERT INTO move_effects VALUES(1,9,0,'status','aflame',NULL,'target',NULL,NULL,NULL);
INSERT INTO move_effects VALUES(1,10,0,'status','aflame',NULL,'target',NULL,NULL,NULL);
INSERT INTO move_effects VALUES(1,17,0,'status','juggled',NULL,'target',NULL,NULL,NULL);
INSERT INTO move_effects VALUES(1,18,0,'stage',NULL,'eidos_defense','target',-1,NULL,NULL);
INSERT INTO move_effects VALUES(1,19,0,'status','stunned',NULL,'target',NULL,NULL,NULL);
INSERT INTO move_effects VALUES(1,20,0,'status','off_balance',NULL,'target',NULL,NULL,NULL);
INSERT INTO move_effects VALUES(1,23,0,'status','grappled',NULL,'target',NULL,NULL,NULL);
INSERT INTO move_effects VALUES(1,23,1,'sap',NULL,NULL,NULL,NULL,NULL,10);
INSERT INTO move_effects VALUES(1,24,0,'status','unstable',NULL,'target',NULL,NULL,NULL);
INSERT INTO move_effects VALUES(1,28,0,'stage',NULL,'eidos_attack','self',2,NULL,NULL);
INSERT INTO move_effects VALUES(1,29,0,'recoil',NULL,NULL,NULL,NULL,20,NULL);
INSERT INTO move_effects VALUES(1,30,0,'stage',NULL,'aether_defense','self',1,NULL,NULL);
INSERT INTO move_effects VALUES(1,31,0,'stage',NULL,'speed','self',1,NULL,NULL);
INSERT INTO move_effects VALUES(1,33,0,'status','unstable',NULL,'target',NULL,NULL,NULL);
INSERT INTO move_effects VALUES(1,34,0,'status','off_balance',NULL,'target',NULL,NULL,NULL);
INSERT INTO move_effects VALUES(1,38,0,'stage',NULL,'speed','target',-1,NULL,NULL);
INSERT INTO move_effects VALUES(1,41,0,'stage',NULL,'eidos_defense','self',1,NULL,NULL);
INSERT INTO move_effects VALUES(1,41,1,'stage',NULL,'aether_defense','self',1,NULL,NULL);
INSERT INTO move_effects VALUES(1,42,0,'recoil',NULL,NULL,NULL,NULL,15,NULL);
INSERT INTO move_effects VALUES(1,43,0,'status','stunned',NULL,'target',NULL,NULL,NULL);
INSERT INTO move_effects VALUES(1,44,0,'stage',NULL,'eidos_attack','target',-1,NULL,NULL);
INSERT INTO move_effects VALUES(1,45,0,'status','asleep',NULL,'target',NULL,NULL,NULL);
INSERT INTO move_effects VALUES(1,47,0,'drain',NULL,NULL,NULL,NULL,50,NULL);
INSERT INTO move_effects VALUES(1,48,0,'status','poisoned',NULL,'target',NULL,NULL,NULL);
INSERT INTO move_effects VALUES(1,49,0,'status','grappled',NULL,'target',NULL,NULL,NULL);
INSERT INTO move_effects VALUES(1,53,0,'drain',NULL,NULL,NULL,NULL,50,NULL);
INSERT INTO move_effects VALUES(1,54,0,'stage',NULL,'eidos_attack','self',1,NULL,NULL);
INSERT INTO move_effects VALUES(1,54,1,'stage',NULL,'eidos_defense','self',1,NULL,NULL);
INSERT INTO move_effects VALUES(1,55,0,'status','juggled',NULL,'target',NULL,NULL,NULL);
INSERT INTO move_effects VALUES(1,56,0,'stage',NULL,'eidos_defense','self',1,NULL,NULL);
INSERT INTO move_effects VALUES(1,56,1,'status','grappled',NULL,'target',NULL,NULL,NULL);
INSERT INTO move_effects VALUES(1,58,0,'sap',NULL,NULL,NULL,NULL,NULL,10);
INSERT INTO move_effects VALUES(1,60,0,'status','unstable',NULL,'target',NULL,NULL,NULL);
INSERT INTO move_effects VALUES(1,61,0,'status','juggled',NULL,'target',NULL,NULL,NULL);
INSERT INTO move_effects VALUES(1,67,0,'cure',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO move_effects VALUES(1,67,1,'stage',NULL,'speed','self',2,NULL,NULL);
INSERT INTO move_effects VALUES(1,68,0,'status','grappled',NULL,'target',NULL,NULL,NULL);
INSERT INTO move_effects VALUES(1,68,1,'stage',NULL,'eidos_defense','target',-1,NULL,NULL);
INSERT INTO move_effects VALUES(1,70,0,'stage',NULL,'aether_attack','target',-1,NULL,NULL);
INSERT INTO move_effects VALUES(1,70,1,'stage',NULL,'eidos_attack','target',-1,NULL,NULL);
INSERT INTO move_effects VALUES(1,71,0,'stage',NULL,'eidos_attack','self',1,NULL,NULL);
INSERT INTO move_effects VALUES(1,72,0,'status','grappled',NULL,'target',NULL,NULL,NULL);
INSERT INTO move_effects VALUES(1,72,1,'stage',NULL,'speed','target',-1,NULL,NULL);
INSERT INTO move_effects VALUES(1,74,0,'status','poisoned',NULL,'target',NULL,NULL,NULL);
INSERT INTO move_effects VALUES(1,80,0,'decoy',NULL,NULL,NULL,NULL,20,NULL);
INSERT INTO move_effects VALUES(1,81,0,'status','off_balance',NULL,'target',NULL,NULL,NULL);
INSERT INTO move_effects VALUES(1,82,0,'stage',NULL,'aether_attack','self',1,NULL,NULL);
INSERT INTO move_effects VALUES(1,83,0,'status','poisoned',NULL,'target',NULL,NULL,NULL);
INSERT INTO move_effects VALUES(1,84,0,'status','unstable',NULL,'target',NULL,NULL,NULL);
INSERT INTO move_effects VALUES(1,85,0,'status','unstable',NULL,'target',NULL,NULL,NULL);
INSERT INTO move_effects VALUES(1,86,0,'status','grappled',NULL,'target',NULL,NULL,NULL);
INSERT INTO move_effects VALUES(1,93,0,'stage',NULL,'aether_attack','self',1,NULL,NULL);
INSERT INTO move_effects VALUES(1,93,1,'stage',NULL,'aether_defense','self',1,NULL,NULL);
INSERT INTO move_effects VALUES(2,2,0,'status','grappled',NULL,'target',NULL,NULL,NULL);
INSERT INTO move_effects VALUES(2,2,1,'transfer',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO move_effects VALUES(2,3,0,'status','aflame',NULL,'self',NULL,NULL,NULL);
INSERT INTO move_effects VALUES(2,3,1,'stage',NULL,'eidos_attack','self',2,NULL,NULL);
INSERT INTO move_effects VALUES(2,5,0,'status','unstable',NULL,'target',NULL,NULL,NULL);
INSERT INTO move_effects VALUES(2,6,0,'cure',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO move_effects VALUES(2,6,1,'status','aflame',NULL,'self',NULL,NULL,NULL);
INSERT INTO move_effects VALUES(2,7,0,'status','aflame',NULL,'target',NULL,NULL,NULL);
INSERT INTO move_effects VALUES(2,9,0,'status','stunned',NULL,'target',NULL,NULL,NULL);
INSERT INTO move_effects VALUES(2,11,0,'drain',NULL,NULL,NULL,NULL,50,NULL);
INSERT INTO move_effects VALUES(2,13,0,'status','off_balance',NULL,'target',NULL,NULL,NULL);
INSERT INTO move_effects VALUES(2,15,0,'status','juggled',NULL,'target',NULL,NULL,NULL);
INSERT INTO move_effects VALUES(2,17,0,'sap',NULL,NULL,NULL,NULL,NULL,15);
INSERT INTO move_effects VALUES(2,18,0,'recoil',NULL,NULL,NULL,NULL,25,NULL);
INSERT INTO move_effects VALUES(2,19,0,'status','unstable',NULL,'target',NULL,NULL,NULL);
INSERT INTO move_effects VALUES(2,22,0,'stage',NULL,'speed','target',-1,NULL,NULL);
CREATE TABLE weapons (
    pack INTEGER NOT NULL REFERENCES packs,
    id INTEGER NOT NULL CHECK (id BETWEEN 1 AND 65535),
    place INTEGER NOT NULL,
    name TEXT NOT NULL CHECK (length(name) BETWEEN 1 AND 60),
    description TEXT NOT NULL,
    origin TEXT CHECK (origin IN ('design', 'ours')),
    retired INTEGER NOT NULL CHECK (retired IN (0, 1)),
    zodiac INTEGER NOT NULL CHECK (zodiac IN (0, 1)),
    element TEXT CHECK (element IN ('Fire', 'Metal', 'Ice', 'Wood', 'Air', 'Water', 'Earth')),
    essence TEXT CHECK (essence IN ('Aether', 'Eidos')),
    action TEXT CHECK (action IN ('Melee', 'Ranged', 'Magical', 'Aerial', 'Defensive')),
    power INTEGER CHECK (power BETWEEN 1 AND 999),
    cost INTEGER NOT NULL CHECK (cost BETWEEN 0 AND 250),
    other_cost INTEGER NOT NULL CHECK (other_cost BETWEEN 0 AND 250),
    priority INTEGER NOT NULL CHECK (priority BETWEEN -7 AND 7),
    PRIMARY KEY (pack, id),
    CHECK ((action IS NULL) = (power IS NULL)),
    CHECK (zodiac = (essence IS NULL))
) STRICT, WITHOUT ROWID;
INSERT INTO weapons VALUES(1,1,0,'Smouldering Rod','','ours',0,0,'Fire','Aether','Magical',80,25,0,0);
INSERT INTO weapons VALUES(1,2,1,'Blazing Halberd','','ours',0,0,'Fire','Eidos','Aerial',80,25,0,0);
INSERT INTO weapons VALUES(1,3,2,'Furnace Shield','','ours',0,0,'Fire','Eidos','Defensive',75,25,0,0);
INSERT INTO weapons VALUES(1,4,3,'Torch Club','','ours',0,0,'Fire','Eidos','Melee',80,25,0,0);
INSERT INTO weapons VALUES(1,5,4,'Cinder Slingshot','','ours',0,0,'Fire','Aether','Ranged',80,25,0,0);
INSERT INTO weapons VALUES(1,6,5,'Copper Rod','','ours',0,0,'Metal','Aether','Magical',80,25,0,0);
INSERT INTO weapons VALUES(1,7,6,'Steel Halberd','','ours',0,0,'Metal','Eidos','Aerial',80,25,0,0);
INSERT INTO weapons VALUES(1,8,7,'Bronze Shield','','ours',0,0,'Metal','Aether','Defensive',75,25,0,0);
INSERT INTO weapons VALUES(1,9,8,'Iron Club','','ours',0,0,'Metal','Eidos','Melee',80,25,0,0);
INSERT INTO weapons VALUES(1,10,9,'Tin Slingshot','','ours',0,0,'Metal','Aether','Ranged',80,25,0,0);
INSERT INTO weapons VALUES(1,11,10,'Icicle Rod','','ours',0,0,'Ice','Aether','Magical',80,25,0,0);
INSERT INTO weapons VALUES(1,12,11,'Frosted Halberd','','ours',0,0,'Ice','Eidos','Aerial',80,25,0,0);
INSERT INTO weapons VALUES(1,13,12,'Glacial Shield','','ours',0,0,'Ice','Eidos','Defensive',75,25,0,0);
INSERT INTO weapons VALUES(1,14,13,'Frozen Club','','ours',0,0,'Ice','Eidos','Melee',80,25,0,0);
INSERT INTO weapons VALUES(1,15,14,'Snowball Slingshot','','ours',0,0,'Ice','Aether','Ranged',80,25,0,0);
INSERT INTO weapons VALUES(1,16,15,'Oaken Rod','','ours',0,0,'Wood','Aether','Magical',80,25,0,0);
INSERT INTO weapons VALUES(1,17,16,'Bamboo Halberd','','ours',0,0,'Wood','Eidos','Aerial',80,25,0,0);
INSERT INTO weapons VALUES(1,18,17,'Bark Shield','','ours',0,0,'Wood','Aether','Defensive',75,25,0,0);
INSERT INTO weapons VALUES(1,19,18,'Knotted Club','','ours',0,0,'Wood','Eidos','Melee',80,25,0,0);
INSERT INTO weapons VALUES(1,20,19,'Acorn Slingshot','','ours',0,0,'Wood','Aether','Ranged',80,25,0,0);
INSERT INTO weapons VALUES(1,21,20,'Whistling Rod','','ours',0,0,'Air','Aether','Magical',80,25,0,0);
INSERT INTO weapons VALUES(1,22,21,'Soaring Halberd','','ours',0,0,'Air','Eidos','Aerial',80,25,0,0);
INSERT INTO weapons VALUES(1,23,22,'Cloud Shield','','ours',0,0,'Air','Eidos','Defensive',75,25,0,0);
INSERT INTO weapons VALUES(1,24,23,'Gusting Club','','ours',0,0,'Air','Eidos','Melee',80,25,0,0);
INSERT INTO weapons VALUES(1,25,24,'Breeze Slingshot','','ours',0,0,'Air','Aether','Ranged',80,25,0,0);
INSERT INTO weapons VALUES(1,26,25,'Dowsing Rod','','ours',0,0,'Water','Aether','Magical',80,25,0,0);
INSERT INTO weapons VALUES(1,27,26,'Flowing Halberd','','design',0,0,'Water','Eidos','Aerial',80,25,0,0);
INSERT INTO weapons VALUES(1,28,27,'Tidal Shield','','ours',0,0,'Water','Aether','Defensive',75,25,0,0);
INSERT INTO weapons VALUES(1,29,28,'Coral Club','','ours',0,0,'Water','Eidos','Melee',80,25,0,0);
INSERT INTO weapons VALUES(1,30,29,'Pearl Slingshot','','ours',0,0,'Water','Aether','Ranged',80,25,0,0);
INSERT INTO weapons VALUES(1,31,30,'Quartz Rod','','ours',0,0,'Earth','Aether','Magical',80,25,0,0);
INSERT INTO weapons VALUES(1,32,31,'Obsidian Halberd','','ours',0,0,'Earth','Eidos','Aerial',80,25,0,0);
INSERT INTO weapons VALUES(1,33,32,'Slate Shield','','ours',0,0,'Earth','Eidos','Defensive',75,25,0,0);
INSERT INTO weapons VALUES(1,34,33,'Stone Club','','design',0,0,'Earth','Eidos','Melee',80,25,0,0);
INSERT INTO weapons VALUES(1,35,34,'Pebble Slingshot','','ours',0,0,'Earth','Aether','Ranged',80,25,0,0);
INSERT INTO weapons VALUES(1,36,35,'Kitchen Knife','Nobody remembers when it was last washed.','design',0,0,NULL,'Eidos','Melee',20,25,0,0);
INSERT INTO weapons VALUES(1,37,36,'Decoy','A fair likeness, in straw.','design',0,0,NULL,'Aether',NULL,NULL,20,0,0);
INSERT INTO weapons VALUES(1,38,37,'Panacea','May cause drowsiness.','design',0,0,NULL,'Aether',NULL,NULL,35,0,0);
INSERT INTO weapons VALUES(1,39,38,'Health Pack','Bandages and a sandwich.','design',0,0,NULL,'Eidos',NULL,NULL,25,0,0);
INSERT INTO weapons VALUES(1,40,39,'Firecracker','One bang, best saved.','ours',0,0,NULL,'Aether','Ranged',45,35,0,2);
INSERT INTO weapons VALUES(1,41,40,'Banana Peel','Everyone sees it coming.','ours',0,0,NULL,'Eidos','Ranged',50,35,0,0);
INSERT INTO weapons VALUES(2,1,0,'Stone Club','',NULL,0,0,'Earth','Eidos','Melee',70,25,0,0);
INSERT INTO weapons VALUES(2,2,1,'Flowing Halberd','',NULL,0,0,'Water','Eidos','Aerial',70,25,0,0);
INSERT INTO weapons VALUES(2,3,2,'Oaken Rod','',NULL,0,0,'Wood','Aether','Magical',70,25,0,0);
INSERT INTO weapons VALUES(2,4,3,'Kitchen Knife','',NULL,0,0,NULL,'Eidos','Melee',15,20,0,0);
INSERT INTO weapons VALUES(2,5,4,'Decoy','',NULL,0,0,NULL,'Aether',NULL,NULL,20,0,0);
INSERT INTO weapons VALUES(2,6,5,'Panacea','',NULL,0,0,NULL,'Aether',NULL,NULL,35,0,0);
INSERT INTO weapons VALUES(2,7,6,'Health Pack','',NULL,0,0,NULL,'Eidos',NULL,NULL,30,0,0);
CREATE TABLE weapon_effects (
    pack INTEGER NOT NULL,
    weapon INTEGER NOT NULL,
    place INTEGER NOT NULL CHECK (place BETWEEN 0 AND 3),
    effect TEXT NOT NULL,
    status TEXT,
    stat TEXT,
    "on" TEXT CHECK ("on" IN ('target', 'self')),
    "by" INTEGER CHECK ("by" BETWEEN -8 AND 8),
    percent INTEGER CHECK (percent BETWEEN 1 AND 100),
    amount INTEGER CHECK (amount BETWEEN 0 AND 250),
    PRIMARY KEY (pack, weapon, place),
    FOREIGN KEY (pack, weapon) REFERENCES weapons
) STRICT, WITHOUT ROWID;
INSERT INTO weapon_effects VALUES(1,3,0,'status','grappled',NULL,'target',NULL,NULL,NULL);
INSERT INTO weapon_effects VALUES(1,8,0,'status','grappled',NULL,'target',NULL,NULL,NULL);
INSERT INTO weapon_effects VALUES(1,13,0,'status','grappled',NULL,'target',NULL,NULL,NULL);
INSERT INTO weapon_effects VALUES(1,18,0,'status','grappled',NULL,'target',NULL,NULL,NULL);
INSERT INTO weapon_effects VALUES(1,23,0,'status','grappled',NULL,'target',NULL,NULL,NULL);
INSERT INTO weapon_effects VALUES(1,28,0,'status','grappled',NULL,'target',NULL,NULL,NULL);
INSERT INTO weapon_effects VALUES(1,33,0,'status','grappled',NULL,'target',NULL,NULL,NULL);
INSERT INTO weapon_effects VALUES(1,36,0,'status','poisoned',NULL,'target',NULL,NULL,NULL);
INSERT INTO weapon_effects VALUES(1,37,0,'decoy',NULL,NULL,NULL,NULL,25,NULL);
INSERT INTO weapon_effects VALUES(1,38,0,'heal',NULL,NULL,NULL,NULL,100,NULL);
INSERT INTO weapon_effects VALUES(1,38,1,'cure',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO weapon_effects VALUES(1,38,2,'status','asleep',NULL,'self',NULL,NULL,NULL);
INSERT INTO weapon_effects VALUES(1,38,3,'consume',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO weapon_effects VALUES(1,39,0,'heal',NULL,NULL,NULL,NULL,50,NULL);
INSERT INTO weapon_effects VALUES(1,39,1,'consume',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO weapon_effects VALUES(1,40,0,'status','stunned',NULL,'target',NULL,NULL,NULL);
INSERT INTO weapon_effects VALUES(1,40,1,'consume',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO weapon_effects VALUES(1,41,0,'status','off_balance',NULL,'target',NULL,NULL,NULL);
INSERT INTO weapon_effects VALUES(1,41,1,'consume',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO weapon_effects VALUES(2,4,0,'status','poisoned',NULL,'target',NULL,NULL,NULL);
INSERT INTO weapon_effects VALUES(2,5,0,'decoy',NULL,NULL,NULL,NULL,25,NULL);
INSERT INTO weapon_effects VALUES(2,6,0,'heal',NULL,NULL,NULL,NULL,100,NULL);
INSERT INTO weapon_effects VALUES(2,6,1,'cure',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO weapon_effects VALUES(2,6,2,'status','asleep',NULL,'self',NULL,NULL,NULL);
INSERT INTO weapon_effects VALUES(2,6,3,'consume',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO weapon_effects VALUES(2,7,0,'heal',NULL,NULL,NULL,NULL,50,NULL);
INSERT INTO weapon_effects VALUES(2,7,1,'consume',NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE passives (
    pack INTEGER NOT NULL REFERENCES packs,
    id INTEGER NOT NULL CHECK (id BETWEEN 1 AND 65535),
    place INTEGER NOT NULL,
    name TEXT NOT NULL CHECK (length(name) BETWEEN 1 AND 60),
    description TEXT NOT NULL,
    origin TEXT CHECK (origin IN ('design', 'ours')),
    retired INTEGER NOT NULL CHECK (retired IN (0, 1)),
    PRIMARY KEY (pack, id)
) STRICT, WITHOUT ROWID;
INSERT INTO passives VALUES(1,1,0,'Airborne','','design',0);
INSERT INTO passives VALUES(1,2,1,'Shellbound','','ours',0);
INSERT INTO passives VALUES(1,3,2,'Flame Eater','','ours',0);
INSERT INTO passives VALUES(1,4,3,'Singed Pelt','','ours',0);
INSERT INTO passives VALUES(1,5,4,'Banked Coals','','ours',0);
INSERT INTO passives VALUES(1,6,5,'Pack Hunter','','ours',0);
INSERT INTO passives VALUES(1,7,6,'Repulsion','','ours',0);
INSERT INTO passives VALUES(1,8,7,'Dead Weight','','ours',0);
INSERT INTO passives VALUES(1,9,8,'Night Lights','','ours',0);
INSERT INTO passives VALUES(1,10,9,'Blubber Coat','','ours',0);
INSERT INTO passives VALUES(1,11,10,'Winter Frenzy','','ours',0);
INSERT INTO passives VALUES(1,12,11,'Pigheaded','','ours',0);
INSERT INTO passives VALUES(1,13,12,'En Garde','','ours',0);
INSERT INTO passives VALUES(1,14,13,'Mulch Bed','','ours',0);
INSERT INTO passives VALUES(1,15,14,'Spring Heels','','ours',0);
INSERT INTO passives VALUES(1,16,15,'Rain Fleece','','ours',0);
INSERT INTO passives VALUES(1,17,16,'Night Ears','','ours',0);
INSERT INTO passives VALUES(1,18,17,'Barnacled','','ours',0);
INSERT INTO passives VALUES(1,19,18,'Wave Skimmer','','ours',0);
INSERT INTO passives VALUES(1,20,19,'Ink Reserve','','ours',0);
INSERT INTO passives VALUES(1,21,20,'Wet Coat','','ours',0);
INSERT INTO passives VALUES(1,22,21,'Hard Hat','','ours',0);
INSERT INTO passives VALUES(1,23,22,'Gilded Case','','ours',0);
INSERT INTO passives VALUES(1,24,23,'Swaying Hood','','ours',0);
INSERT INTO passives VALUES(1,25,24,'Faceted Hide','','ours',0);
INSERT INTO passives VALUES(2,1,0,'Airborne','',NULL,0);
INSERT INTO passives VALUES(2,2,1,'Defensive','',NULL,0);
INSERT INTO passives VALUES(2,3,2,'Flame Eater','',NULL,0);
CREATE TABLE passive_traits (
    pack INTEGER NOT NULL,
    passive INTEGER NOT NULL,
    place INTEGER NOT NULL CHECK (place BETWEEN 0 AND 3),
    trait TEXT NOT NULL,
    element TEXT CHECK (element IN ('Fire', 'Metal', 'Ice', 'Wood', 'Air', 'Water', 'Earth')),
    action TEXT CHECK (action IN ('Melee', 'Ranged', 'Magical', 'Aerial', 'Defensive')),
    stat TEXT,
    status TEXT,
    percent INTEGER CHECK (percent BETWEEN 1 AND 400),
    amount INTEGER CHECK (amount BETWEEN 0 AND 250),
    PRIMARY KEY (pack, passive, place),
    FOREIGN KEY (pack, passive) REFERENCES passives
) STRICT, WITHOUT ROWID;
INSERT INTO passive_traits VALUES(1,1,0,'stance',NULL,'Aerial',NULL,NULL,NULL,NULL);
INSERT INTO passive_traits VALUES(1,2,0,'stance',NULL,'Defensive',NULL,NULL,NULL,NULL);
INSERT INTO passive_traits VALUES(1,3,0,'absorb','Fire',NULL,NULL,NULL,NULL,NULL);
INSERT INTO passive_traits VALUES(1,4,0,'resist',NULL,'Melee',NULL,NULL,85,NULL);
INSERT INTO passive_traits VALUES(1,5,0,'essence',NULL,NULL,NULL,NULL,NULL,5);
INSERT INTO passive_traits VALUES(1,6,0,'entry_stance',NULL,'Melee',NULL,NULL,NULL,NULL);
INSERT INTO passive_traits VALUES(1,6,1,'boost',NULL,'Ranged',NULL,NULL,110,NULL);
INSERT INTO passive_traits VALUES(1,7,0,'resist',NULL,'Ranged',NULL,NULL,80,NULL);
INSERT INTO passive_traits VALUES(1,8,0,'immune',NULL,NULL,NULL,'juggled',NULL,NULL);
INSERT INTO passive_traits VALUES(1,8,1,'immune',NULL,NULL,NULL,'off_balance',NULL,NULL);
INSERT INTO passive_traits VALUES(1,9,0,'stance',NULL,'Magical',NULL,NULL,NULL,NULL);
INSERT INTO passive_traits VALUES(1,10,0,'resist','Fire',NULL,NULL,NULL,75,NULL);
INSERT INTO passive_traits VALUES(1,10,1,'resist','Water',NULL,NULL,NULL,75,NULL);
INSERT INTO passive_traits VALUES(1,11,0,'boost',NULL,NULL,NULL,NULL,115,NULL);
INSERT INTO passive_traits VALUES(1,11,1,'strain',NULL,NULL,NULL,NULL,4,NULL);
INSERT INTO passive_traits VALUES(1,12,0,'immune',NULL,NULL,NULL,'stunned',NULL,NULL);
INSERT INTO passive_traits VALUES(1,12,1,'immune',NULL,NULL,NULL,'unstable',NULL,NULL);
INSERT INTO passive_traits VALUES(1,13,0,'stance',NULL,'Melee',NULL,NULL,NULL,NULL);
INSERT INTO passive_traits VALUES(1,14,0,'regen',NULL,NULL,NULL,NULL,3,NULL);
INSERT INTO passive_traits VALUES(1,14,1,'immune',NULL,NULL,NULL,'poisoned',NULL,NULL);
INSERT INTO passive_traits VALUES(1,15,0,'boost',NULL,'Aerial',NULL,NULL,110,NULL);
INSERT INTO passive_traits VALUES(1,15,1,'immune',NULL,NULL,NULL,'grappled',NULL,NULL);
INSERT INTO passive_traits VALUES(1,16,0,'absorb','Water',NULL,NULL,NULL,NULL,NULL);
INSERT INTO passive_traits VALUES(1,17,0,'resist',NULL,'Magical',NULL,NULL,85,NULL);
INSERT INTO passive_traits VALUES(1,17,1,'immune',NULL,NULL,NULL,'asleep',NULL,NULL);
INSERT INTO passive_traits VALUES(1,18,0,'entry_stance',NULL,'Defensive',NULL,NULL,NULL,NULL);
INSERT INTO passive_traits VALUES(1,18,1,'resist',NULL,'Aerial',NULL,NULL,85,NULL);
INSERT INTO passive_traits VALUES(1,19,0,'entry_stance',NULL,'Aerial',NULL,NULL,NULL,NULL);
INSERT INTO passive_traits VALUES(1,19,1,'boost',NULL,'Aerial',NULL,NULL,110,NULL);
INSERT INTO passive_traits VALUES(1,20,0,'stance',NULL,'Ranged',NULL,NULL,NULL,NULL);
INSERT INTO passive_traits VALUES(1,21,0,'immune',NULL,NULL,NULL,'aflame',NULL,NULL);
INSERT INTO passive_traits VALUES(1,21,1,'immune',NULL,NULL,NULL,'grappled',NULL,NULL);
INSERT INTO passive_traits VALUES(1,22,0,'resist',NULL,'Aerial',NULL,NULL,75,NULL);
INSERT INTO passive_traits VALUES(1,23,0,'resist',NULL,'Magical',NULL,NULL,80,NULL);
INSERT INTO passive_traits VALUES(1,24,0,'entry_stance',NULL,'Magical',NULL,NULL,NULL,NULL);
INSERT INTO passive_traits VALUES(1,24,1,'immune',NULL,NULL,NULL,'poisoned',NULL,NULL);
INSERT INTO passive_traits VALUES(1,24,2,'immune',NULL,NULL,NULL,'asleep',NULL,NULL);
INSERT INTO passive_traits VALUES(1,25,0,'boost',NULL,'Defensive',NULL,NULL,120,NULL);
INSERT INTO passive_traits VALUES(1,25,1,'entry_stance',NULL,'Defensive',NULL,NULL,NULL,NULL);
INSERT INTO passive_traits VALUES(2,1,0,'stance',NULL,'Aerial',NULL,NULL,NULL,NULL);
INSERT INTO passive_traits VALUES(2,2,0,'stance',NULL,'Defensive',NULL,NULL,NULL,NULL);
INSERT INTO passive_traits VALUES(2,3,0,'absorb','Fire',NULL,NULL,NULL,NULL,NULL);
CREATE TABLE trinkets (
    pack INTEGER NOT NULL REFERENCES packs,
    id INTEGER NOT NULL CHECK (id BETWEEN 1 AND 65535),
    place INTEGER NOT NULL,
    name TEXT NOT NULL CHECK (length(name) BETWEEN 1 AND 60),
    description TEXT NOT NULL,
    origin TEXT CHECK (origin IN ('design', 'ours')),
    retired INTEGER NOT NULL CHECK (retired IN (0, 1)),
    PRIMARY KEY (pack, id)
) STRICT, WITHOUT ROWID;
INSERT INTO trinkets VALUES(1,1,0,'Fire Amulet','','design',0);
INSERT INTO trinkets VALUES(1,2,1,'Metal Amulet','','design',0);
INSERT INTO trinkets VALUES(1,3,2,'Ice Amulet','','design',0);
INSERT INTO trinkets VALUES(1,4,3,'Wood Amulet','','design',0);
INSERT INTO trinkets VALUES(1,5,4,'Air Amulet','','design',0);
INSERT INTO trinkets VALUES(1,6,5,'Water Amulet','','design',0);
INSERT INTO trinkets VALUES(1,7,6,'Earth Amulet','','design',0);
INSERT INTO trinkets VALUES(1,8,7,'Melee Crest','','ours',0);
INSERT INTO trinkets VALUES(1,9,8,'Ranged Crest','','ours',0);
INSERT INTO trinkets VALUES(1,10,9,'Magical Crest','','ours',0);
INSERT INTO trinkets VALUES(1,11,10,'Aerial Crest','','ours',0);
INSERT INTO trinkets VALUES(1,12,11,'Defensive Crest','','ours',0);
INSERT INTO trinkets VALUES(1,13,12,'Primordial Switch','The world was wired the other way once.','design',0);
INSERT INTO trinkets VALUES(1,14,13,'Reversal Charm','Best read in a mirror.','design',0);
INSERT INTO trinkets VALUES(1,15,14,'Curse of Speed','No time for second thoughts.','design',0);
INSERT INTO trinkets VALUES(1,16,15,'Curse of Might','Everything looks like a nail.','ours',0);
INSERT INTO trinkets VALUES(1,17,16,'Curse of Insight','One perfect idea, and no room for another.','ours',0);
INSERT INTO trinkets VALUES(1,18,17,'Traveller''s Rations','Dry, dull and always there.','ours',0);
INSERT INTO trinkets VALUES(1,19,18,'Blood Gem','It shines brighter as its owner pales.','ours',0);
INSERT INTO trinkets VALUES(1,20,19,'Brimming Flask','Never quite empty.','ours',0);
INSERT INTO trinkets VALUES(1,21,20,'Plumb Line','It always knows which way is down.','ours',0);
INSERT INTO trinkets VALUES(1,22,21,'Quilted Vest','Somebody''s grandmother was worried.','ours',0);
INSERT INTO trinkets VALUES(1,23,22,'Smelling Salts','Unforgettable.','ours',0);
INSERT INTO trinkets VALUES(1,24,23,'Salve Pouch','Smells of dock leaves and goose fat.','ours',0);
INSERT INTO trinkets VALUES(1,25,24,'Eel Grease','The jar is the hard part.','ours',0);
INSERT INTO trinkets VALUES(2,1,0,'Primordial Switch','',NULL,0);
INSERT INTO trinkets VALUES(2,2,1,'Reversal Charm','',NULL,0);
INSERT INTO trinkets VALUES(2,3,2,'Curse of Speed','',NULL,0);
INSERT INTO trinkets VALUES(2,4,3,'Fire Amulet','',NULL,0);
INSERT INTO trinkets VALUES(2,5,4,'Traveller''s Rations','',NULL,0);
INSERT INTO trinkets VALUES(2,6,5,'Blood Gem','',NULL,0);
INSERT INTO trinkets VALUES(2,7,6,'Melee Crest','',NULL,0);
INSERT INTO trinkets VALUES(2,8,7,'Ranged Crest','',NULL,0);
INSERT INTO trinkets VALUES(2,9,8,'Magical Crest','',NULL,0);
INSERT INTO trinkets VALUES(2,10,9,'Aerial Crest','',NULL,0);
INSERT INTO trinkets VALUES(2,11,10,'Defensive Crest','',NULL,0);
CREATE TABLE trinket_traits (
    pack INTEGER NOT NULL,
    trinket INTEGER NOT NULL,
    place INTEGER NOT NULL CHECK (place BETWEEN 0 AND 3),
    trait TEXT NOT NULL,
    element TEXT CHECK (element IN ('Fire', 'Metal', 'Ice', 'Wood', 'Air', 'Water', 'Earth')),
    action TEXT CHECK (action IN ('Melee', 'Ranged', 'Magical', 'Aerial', 'Defensive')),
    stat TEXT,
    status TEXT,
    percent INTEGER CHECK (percent BETWEEN 1 AND 400),
    amount INTEGER CHECK (amount BETWEEN 0 AND 250),
    PRIMARY KEY (pack, trinket, place),
    FOREIGN KEY (pack, trinket) REFERENCES trinkets
) STRICT, WITHOUT ROWID;
INSERT INTO trinket_traits VALUES(1,1,0,'boost','Fire',NULL,NULL,NULL,120,NULL);
INSERT INTO trinket_traits VALUES(1,2,0,'boost','Metal',NULL,NULL,NULL,120,NULL);
INSERT INTO trinket_traits VALUES(1,3,0,'boost','Ice',NULL,NULL,NULL,120,NULL);
INSERT INTO trinket_traits VALUES(1,4,0,'boost','Wood',NULL,NULL,NULL,120,NULL);
INSERT INTO trinket_traits VALUES(1,5,0,'boost','Air',NULL,NULL,NULL,120,NULL);
INSERT INTO trinket_traits VALUES(1,6,0,'boost','Water',NULL,NULL,NULL,120,NULL);
INSERT INTO trinket_traits VALUES(1,7,0,'boost','Earth',NULL,NULL,NULL,120,NULL);
INSERT INTO trinket_traits VALUES(1,8,0,'boost',NULL,'Melee',NULL,NULL,120,NULL);
INSERT INTO trinket_traits VALUES(1,8,1,'entry_stance',NULL,'Melee',NULL,NULL,NULL,NULL);
INSERT INTO trinket_traits VALUES(1,9,0,'boost',NULL,'Ranged',NULL,NULL,120,NULL);
INSERT INTO trinket_traits VALUES(1,9,1,'entry_stance',NULL,'Ranged',NULL,NULL,NULL,NULL);
INSERT INTO trinket_traits VALUES(1,10,0,'boost',NULL,'Magical',NULL,NULL,120,NULL);
INSERT INTO trinket_traits VALUES(1,10,1,'entry_stance',NULL,'Magical',NULL,NULL,NULL,NULL);
INSERT INTO trinket_traits VALUES(1,11,0,'boost',NULL,'Aerial',NULL,NULL,120,NULL);
INSERT INTO trinket_traits VALUES(1,11,1,'entry_stance',NULL,'Aerial',NULL,NULL,NULL,NULL);
INSERT INTO trinket_traits VALUES(1,12,0,'boost',NULL,'Defensive',NULL,NULL,120,NULL);
INSERT INTO trinket_traits VALUES(1,12,1,'entry_stance',NULL,'Defensive',NULL,NULL,NULL,NULL);
INSERT INTO trinket_traits VALUES(1,13,0,'reverse_elements',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO trinket_traits VALUES(1,14,0,'reverse_actions',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO trinket_traits VALUES(1,15,0,'stat',NULL,NULL,'speed',NULL,150,NULL);
INSERT INTO trinket_traits VALUES(1,15,1,'lock',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO trinket_traits VALUES(1,16,0,'stat',NULL,NULL,'eidos_attack',NULL,130,NULL);
INSERT INTO trinket_traits VALUES(1,16,1,'lock',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO trinket_traits VALUES(1,17,0,'stat',NULL,NULL,'aether_attack',NULL,130,NULL);
INSERT INTO trinket_traits VALUES(1,17,1,'lock',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO trinket_traits VALUES(1,18,0,'regen',NULL,NULL,NULL,NULL,4,NULL);
INSERT INTO trinket_traits VALUES(1,19,0,'boost',NULL,NULL,NULL,NULL,125,NULL);
INSERT INTO trinket_traits VALUES(1,19,1,'strain',NULL,NULL,NULL,NULL,6,NULL);
INSERT INTO trinket_traits VALUES(1,20,0,'essence',NULL,NULL,NULL,NULL,NULL,10);
INSERT INTO trinket_traits VALUES(1,21,0,'immune',NULL,NULL,NULL,'off_balance',NULL,NULL);
INSERT INTO trinket_traits VALUES(1,21,1,'immune',NULL,NULL,NULL,'juggled',NULL,NULL);
INSERT INTO trinket_traits VALUES(1,21,2,'immune',NULL,NULL,NULL,'unstable',NULL,NULL);
INSERT INTO trinket_traits VALUES(1,22,0,'resist',NULL,NULL,NULL,NULL,91,NULL);
INSERT INTO trinket_traits VALUES(1,23,0,'immune',NULL,NULL,NULL,'asleep',NULL,NULL);
INSERT INTO trinket_traits VALUES(1,23,1,'immune',NULL,NULL,NULL,'stunned',NULL,NULL);
INSERT INTO trinket_traits VALUES(1,24,0,'immune',NULL,NULL,NULL,'aflame',NULL,NULL);
INSERT INTO trinket_traits VALUES(1,24,1,'immune',NULL,NULL,NULL,'poisoned',NULL,NULL);
INSERT INTO trinket_traits VALUES(1,25,0,'stat',NULL,NULL,'speed',NULL,120,NULL);
INSERT INTO trinket_traits VALUES(1,25,1,'immune',NULL,NULL,NULL,'grappled',NULL,NULL);
INSERT INTO trinket_traits VALUES(2,1,0,'reverse_elements',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO trinket_traits VALUES(2,2,0,'reverse_actions',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO trinket_traits VALUES(2,3,0,'stat',NULL,NULL,'speed',NULL,150,NULL);
INSERT INTO trinket_traits VALUES(2,3,1,'lock',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO trinket_traits VALUES(2,4,0,'boost','Fire',NULL,NULL,NULL,120,NULL);
INSERT INTO trinket_traits VALUES(2,5,0,'regen',NULL,NULL,NULL,NULL,6,NULL);
INSERT INTO trinket_traits VALUES(2,6,0,'boost',NULL,NULL,NULL,NULL,130,NULL);
INSERT INTO trinket_traits VALUES(2,6,1,'strain',NULL,NULL,NULL,NULL,10,NULL);
INSERT INTO trinket_traits VALUES(2,7,0,'boost',NULL,'Melee',NULL,NULL,120,NULL);
INSERT INTO trinket_traits VALUES(2,7,1,'entry_stance',NULL,'Melee',NULL,NULL,NULL,NULL);
INSERT INTO trinket_traits VALUES(2,8,0,'boost',NULL,'Ranged',NULL,NULL,120,NULL);
INSERT INTO trinket_traits VALUES(2,8,1,'entry_stance',NULL,'Ranged',NULL,NULL,NULL,NULL);
INSERT INTO trinket_traits VALUES(2,9,0,'boost',NULL,'Magical',NULL,NULL,120,NULL);
INSERT INTO trinket_traits VALUES(2,9,1,'entry_stance',NULL,'Magical',NULL,NULL,NULL,NULL);
INSERT INTO trinket_traits VALUES(2,10,0,'boost',NULL,'Aerial',NULL,NULL,120,NULL);
INSERT INTO trinket_traits VALUES(2,10,1,'entry_stance',NULL,'Aerial',NULL,NULL,NULL,NULL);
INSERT INTO trinket_traits VALUES(2,11,0,'boost',NULL,'Defensive',NULL,NULL,120,NULL);
INSERT INTO trinket_traits VALUES(2,11,1,'entry_stance',NULL,'Defensive',NULL,NULL,NULL,NULL);
CREATE TABLE creatures (
    pack INTEGER NOT NULL REFERENCES packs,
    id INTEGER NOT NULL CHECK (id BETWEEN 1 AND 65535),
    place INTEGER NOT NULL,
    name TEXT NOT NULL CHECK (length(name) BETWEEN 1 AND 60),
    description TEXT NOT NULL,
    origin TEXT CHECK (origin IN ('design', 'ours')),
    retired INTEGER NOT NULL CHECK (retired IN (0, 1)),
    element TEXT CHECK (element IN ('Fire', 'Metal', 'Ice', 'Wood', 'Air', 'Water', 'Earth')),
    passive INTEGER,
    stats_hp INTEGER NOT NULL CHECK (stats_hp BETWEEN 1 AND 9999),
    stats_eidos_attack INTEGER NOT NULL CHECK (stats_eidos_attack BETWEEN 1 AND 9999),
    stats_eidos_defense INTEGER NOT NULL CHECK (stats_eidos_defense BETWEEN 1 AND 9999),
    stats_aether_attack INTEGER NOT NULL CHECK (stats_aether_attack BETWEEN 1 AND 9999),
    stats_aether_defense INTEGER NOT NULL CHECK (stats_aether_defense BETWEEN 1 AND 9999),
    stats_speed INTEGER NOT NULL CHECK (stats_speed BETWEEN 1 AND 9999),
    stats_strength INTEGER CHECK (stats_strength BETWEEN 1 AND 9999),
    stats_dexterity INTEGER CHECK (stats_dexterity BETWEEN 1 AND 9999),
    stats_luck INTEGER CHECK (stats_luck BETWEEN 1 AND 9999),
    signature INTEGER NOT NULL,
    picture TEXT NOT NULL,
    build_sign INTEGER,
    build_inner_sign INTEGER,
    build_weapon INTEGER,
    build_trinket INTEGER,
    PRIMARY KEY (pack, id),
    FOREIGN KEY (pack, passive) REFERENCES passives,
    FOREIGN KEY (pack, signature) REFERENCES moves,
    FOREIGN KEY (pack, build_sign) REFERENCES signs,
    FOREIGN KEY (pack, build_inner_sign) REFERENCES signs,
    FOREIGN KEY (pack, build_weapon) REFERENCES weapons,
    FOREIGN KEY (pack, build_trinket) REFERENCES trinkets
) STRICT, WITHOUT ROWID;
INSERT INTO creatures VALUES(1,1,0,'Guiredaro','Burning grappler: It hugs its friends too, which is why it has so few.','design',0,'Fire',4,400,105,102,80,94,70,NULL,NULL,NULL,2,'guiredaro',1,NULL,24,18);
INSERT INTO creatures VALUES(1,2,1,'Firefly','Self-healing spark: Moths come to it for advice.','design',0,'Fire',3,360,75,98,108,102,118,NULL,NULL,NULL,3,'firefly',2,NULL,25,20);
INSERT INTO creatures VALUES(1,3,2,'Kilnewt','Slow siege oven: Potters follow it for miles, carrying their best bowls.','ours',0,'Fire',5,390,85,108,104,100,58,NULL,NULL,NULL,4,'kilnewt',14,NULL,16,4);
INSERT INTO creatures VALUES(1,4,3,'Ashkite','Hit-and-run arsonist: It is first to every wildfire, and nobody asks how.','ours',0,'Fire',1,385,110,96,90,96,112,NULL,NULL,NULL,5,'ashkite',9,NULL,22,5);
INSERT INTO creatures VALUES(1,5,4,'Razor','Patient executioner: It howls at the moon, then sharpens its tail on the echo.','design',0,'Metal',6,370,112,102,80,92,104,NULL,NULL,NULL,16,'razor',3,NULL,22,25);
INSERT INTO creatures VALUES(1,6,5,'Lodetail','Magnetic juggler: It buries nails for the winter and digs them up by walking past.','ours',0,'Metal',7,400,102,104,104,98,112,NULL,NULL,NULL,17,'lodetail',4,NULL,21,11);
INSERT INTO creatures VALUES(1,7,6,'Rhinanvil','Armour breaker: Smiths may use its nose if they bring their own apples.','ours',0,'Metal',8,410,100,112,78,90,48,NULL,NULL,NULL,18,'rhinanvil',13,NULL,24,22);
INSERT INTO creatures VALUES(1,8,7,'Bellowl','Ringing interrupter: It keeps perfect time, for a town that is no longer there.','ours',0,'Metal',1,385,80,100,104,108,78,NULL,NULL,NULL,19,'bellowl',6,NULL,25,9);
INSERT INTO creatures VALUES(1,9,8,'Tortoice','Frozen fortress: Three old maps show it as an island, each in a different place.','design',0,'Ice',2,410,90,112,88,102,40,NULL,NULL,NULL,29,'tortoice',5,NULL,27,18);
INSERT INTO creatures VALUES(1,10,9,'Auroryx','Warded spellcaster: The northern lights are what snags on its horns.','ours',0,'Ice',9,365,80,96,104,104,98,NULL,NULL,NULL,30,'auroryx',6,NULL,26,10);
INSERT INTO creatures VALUES(1,11,10,'Floeguin','Downhill accelerator: It gave up on flying when it discovered slopes.','ours',0,'Ice',10,360,100,102,88,100,76,NULL,NULL,NULL,31,'floeguin',7,NULL,29,8);
INSERT INTO creatures VALUES(1,12,11,'Frostoat','First-strike ambusher: If you can see the tip of its tail, that is the distraction.','ours',0,'Ice',11,385,102,100,86,96,120,NULL,NULL,NULL,32,'frostoat',9,NULL,27,6);
INSERT INTO creatures VALUES(1,13,12,'Timboar','Reckless battering ram: Most forest roads began as one of its bad moods.','ours',0,'Wood',12,380,106,104,76,102,72,NULL,NULL,NULL,42,'timboar',7,NULL,34,7);
INSERT INTO creatures VALUES(1,14,13,'Cockatrees','Tempo thief: It moults every autumn and is too proud to discuss it.','design',0,'Wood',1,385,86,96,104,98,106,NULL,NULL,NULL,43,'cockatrees',8,NULL,35,14);
INSERT INTO creatures VALUES(1,15,14,'Mantithorn','Disarming duellist: It bows before each fight, and trims the hedge on the way up.','ours',0,'Wood',13,375,104,100,80,94,100,NULL,NULL,NULL,44,'mantithorn',3,NULL,32,19);
INSERT INTO creatures VALUES(1,16,15,'Toadstole','Sleep peddler: Travellers who shelter under its cap wake up a season late.','ours',0,'Wood',14,380,84,100,96,104,52,NULL,NULL,NULL,45,'toadstole',14,NULL,31,24);
INSERT INTO creatures VALUES(1,17,16,'Galehare','Kickboxing launcher: It once lost a race, and the wind has not heard the end of it.','ours',0,'Air',15,375,104,98,84,98,124,NULL,NULL,NULL,55,'galehare',9,NULL,2,1);
INSERT INTO creatures VALUES(1,18,17,'Cumulamb','Soft rain sponge: Shear it in spring and the fields get watered too.','ours',0,'Air',16,400,78,102,104,104,74,NULL,NULL,NULL,56,'cumulamb',10,NULL,5,12);
INSERT INTO creatures VALUES(1,19,18,'Zephalcon','Diving finisher: Its shadow arrives a little later, out of breath.','ours',0,'Air',1,365,104,98,84,96,128,NULL,NULL,NULL,57,'zephalcon',3,NULL,4,21);
INSERT INTO creatures VALUES(1,20,19,'Squallbat','Essence saboteur: Sailors reef their sails when it yawns.','ours',0,'Air',17,370,84,98,104,98,114,NULL,NULL,NULL,58,'squallbat',2,NULL,1,23);
INSERT INTO creatures VALUES(1,21,20,'Clawrent','Armoured trapper: It owns every rock pool on the coast, and it collects.','ours',0,'Water',18,385,106,108,80,94,60,NULL,NULL,NULL,68,'clawrent',11,NULL,7,2);
INSERT INTO creatures VALUES(1,22,21,'Brinefin','Two-bar skirmisher: It tells the fish it is a bird, and the birds it is just visiting.','ours',0,'Water',19,385,96,104,102,100,102,NULL,NULL,NULL,69,'brinefin',12,NULL,6,15);
INSERT INTO creatures VALUES(1,23,22,'Inkwell','Weakening trickster: It writes eight letters at once and signs none of them.','ours',0,'Water',20,385,84,100,98,104,80,NULL,NULL,NULL,70,'inkwell',8,NULL,8,6);
INSERT INTO creatures VALUES(1,24,23,'Ottorrent','Snowballing brawler: It has never been in a fight, only in games that others took badly.','ours',0,'Water',21,380,100,100,86,100,108,NULL,NULL,NULL,71,'ottorrent',1,NULL,9,9);
INSERT INTO creatures VALUES(1,25,24,'Quarrymole','Footing wrecker: It has never seen a mountain, but it has moved several.','ours',0,'Earth',22,385,104,104,80,96,68,NULL,NULL,NULL,81,'quarrymole',13,NULL,14,3);
INSERT INTO creatures VALUES(1,26,25,'Scarabesque','Late-game sweeper: It believes it rolls the sun, and dares not take a day off to check.','ours',0,'Earth',23,375,80,104,104,98,84,NULL,NULL,NULL,82,'scarabesque',14,NULL,15,20);
INSERT INTO creatures VALUES(1,27,26,'Dunecoil','Venom sniper: Half the dunes in the desert are just it, lying down.','ours',0,'Earth',24,370,86,102,102,100,100,NULL,NULL,NULL,83,'dunecoil',12,NULL,11,17);
INSERT INTO creatures VALUES(1,28,27,'Geodillo','Counterpunching sentry: It is beautiful on the inside and would rather you took its word.','ours',0,'Earth',25,375,100,108,84,102,56,NULL,NULL,NULL,84,'geodillo',11,NULL,13,22);
INSERT INTO creatures VALUES(2,1,0,'Guiredaro','',NULL,0,'Fire',NULL,360,115,100,70,85,70,NULL,NULL,NULL,2,'',NULL,NULL,NULL,NULL);
INSERT INTO creatures VALUES(2,2,1,'Firefly','',NULL,0,'Fire',3,270,60,75,120,100,120,NULL,NULL,NULL,6,'',NULL,NULL,NULL,NULL);
INSERT INTO creatures VALUES(2,3,2,'Cockatrees','',NULL,0,'Wood',1,310,80,85,110,95,100,NULL,NULL,NULL,9,'',NULL,NULL,NULL,NULL);
INSERT INTO creatures VALUES(2,4,3,'Razor','',NULL,0,'Metal',NULL,300,130,95,55,70,105,NULL,NULL,NULL,12,'',NULL,NULL,NULL,NULL);
INSERT INTO creatures VALUES(2,5,4,'Lodetail','',NULL,0,'Metal',NULL,280,85,80,105,90,115,NULL,NULL,NULL,15,'',NULL,NULL,NULL,NULL);
INSERT INTO creatures VALUES(2,6,5,'Tortoice','',NULL,0,'Ice',2,400,80,130,80,110,45,NULL,NULL,NULL,18,'',NULL,NULL,NULL,NULL);
INSERT INTO creatures VALUES(2,7,6,'Brinefin','',NULL,0,'Water',NULL,330,95,90,100,95,85,NULL,NULL,NULL,21,'',NULL,NULL,NULL,NULL);
CREATE TABLE creature_moves (
    pack INTEGER NOT NULL,
    creature INTEGER NOT NULL,
    place INTEGER NOT NULL CHECK (place BETWEEN 0 AND 9999),
    move INTEGER NOT NULL,
    PRIMARY KEY (pack, creature, place),
    FOREIGN KEY (pack, creature) REFERENCES creatures,
    FOREIGN KEY (pack, move) REFERENCES moves
) STRICT, WITHOUT ROWID;
INSERT INTO creature_moves VALUES(1,1,0,2);
INSERT INTO creature_moves VALUES(1,1,1,6);
INSERT INTO creature_moves VALUES(1,1,2,7);
INSERT INTO creature_moves VALUES(1,1,3,8);
INSERT INTO creature_moves VALUES(1,1,4,12);
INSERT INTO creature_moves VALUES(1,1,5,13);
INSERT INTO creature_moves VALUES(1,2,0,3);
INSERT INTO creature_moves VALUES(1,2,1,11);
INSERT INTO creature_moves VALUES(1,2,2,14);
INSERT INTO creature_moves VALUES(1,2,3,10);
INSERT INTO creature_moves VALUES(1,2,4,9);
INSERT INTO creature_moves VALUES(1,2,5,15);
INSERT INTO creature_moves VALUES(1,3,0,4);
INSERT INTO creature_moves VALUES(1,3,1,9);
INSERT INTO creature_moves VALUES(1,3,2,11);
INSERT INTO creature_moves VALUES(1,3,3,15);
INSERT INTO creature_moves VALUES(1,3,4,12);
INSERT INTO creature_moves VALUES(1,3,5,10);
INSERT INTO creature_moves VALUES(1,4,0,5);
INSERT INTO creature_moves VALUES(1,4,1,12);
INSERT INTO creature_moves VALUES(1,4,2,13);
INSERT INTO creature_moves VALUES(1,4,3,7);
INSERT INTO creature_moves VALUES(1,4,4,8);
INSERT INTO creature_moves VALUES(1,4,5,14);
INSERT INTO creature_moves VALUES(1,5,0,16);
INSERT INTO creature_moves VALUES(1,5,1,20);
INSERT INTO creature_moves VALUES(1,5,2,25);
INSERT INTO creature_moves VALUES(1,5,3,21);
INSERT INTO creature_moves VALUES(1,5,4,23);
INSERT INTO creature_moves VALUES(1,5,5,28);
INSERT INTO creature_moves VALUES(1,6,0,17);
INSERT INTO creature_moves VALUES(1,6,1,22);
INSERT INTO creature_moves VALUES(1,6,2,24);
INSERT INTO creature_moves VALUES(1,6,3,23);
INSERT INTO creature_moves VALUES(1,6,4,26);
INSERT INTO creature_moves VALUES(1,6,5,27);
INSERT INTO creature_moves VALUES(1,7,0,18);
INSERT INTO creature_moves VALUES(1,7,1,23);
INSERT INTO creature_moves VALUES(1,7,2,25);
INSERT INTO creature_moves VALUES(1,7,3,21);
INSERT INTO creature_moves VALUES(1,7,4,24);
INSERT INTO creature_moves VALUES(1,7,5,28);
INSERT INTO creature_moves VALUES(1,8,0,19);
INSERT INTO creature_moves VALUES(1,8,1,27);
INSERT INTO creature_moves VALUES(1,8,2,24);
INSERT INTO creature_moves VALUES(1,8,3,26);
INSERT INTO creature_moves VALUES(1,8,4,20);
INSERT INTO creature_moves VALUES(1,8,5,23);
INSERT INTO creature_moves VALUES(1,9,0,29);
INSERT INTO creature_moves VALUES(1,9,1,33);
INSERT INTO creature_moves VALUES(1,9,2,35);
INSERT INTO creature_moves VALUES(1,9,3,34);
INSERT INTO creature_moves VALUES(1,9,4,41);
INSERT INTO creature_moves VALUES(1,9,5,39);
INSERT INTO creature_moves VALUES(1,10,0,30);
INSERT INTO creature_moves VALUES(1,10,1,37);
INSERT INTO creature_moves VALUES(1,10,2,34);
INSERT INTO creature_moves VALUES(1,10,3,38);
INSERT INTO creature_moves VALUES(1,10,4,39);
INSERT INTO creature_moves VALUES(1,10,5,41);
INSERT INTO creature_moves VALUES(1,11,0,31);
INSERT INTO creature_moves VALUES(1,11,1,35);
INSERT INTO creature_moves VALUES(1,11,2,33);
INSERT INTO creature_moves VALUES(1,11,3,40);
INSERT INTO creature_moves VALUES(1,11,4,34);
INSERT INTO creature_moves VALUES(1,11,5,37);
INSERT INTO creature_moves VALUES(1,12,0,32);
INSERT INTO creature_moves VALUES(1,12,1,33);
INSERT INTO creature_moves VALUES(1,12,2,36);
INSERT INTO creature_moves VALUES(1,12,3,35);
INSERT INTO creature_moves VALUES(1,12,4,40);
INSERT INTO creature_moves VALUES(1,12,5,38);
INSERT INTO creature_moves VALUES(1,13,0,42);
INSERT INTO creature_moves VALUES(1,13,1,50);
INSERT INTO creature_moves VALUES(1,13,2,48);
INSERT INTO creature_moves VALUES(1,13,3,47);
INSERT INTO creature_moves VALUES(1,13,4,54);
INSERT INTO creature_moves VALUES(1,13,5,49);
INSERT INTO creature_moves VALUES(1,14,0,43);
INSERT INTO creature_moves VALUES(1,14,1,46);
INSERT INTO creature_moves VALUES(1,14,2,47);
INSERT INTO creature_moves VALUES(1,14,3,49);
INSERT INTO creature_moves VALUES(1,14,4,51);
INSERT INTO creature_moves VALUES(1,14,5,53);
INSERT INTO creature_moves VALUES(1,15,0,44);
INSERT INTO creature_moves VALUES(1,15,1,52);
INSERT INTO creature_moves VALUES(1,15,2,50);
INSERT INTO creature_moves VALUES(1,15,3,48);
INSERT INTO creature_moves VALUES(1,15,4,47);
INSERT INTO creature_moves VALUES(1,15,5,54);
INSERT INTO creature_moves VALUES(1,16,0,45);
INSERT INTO creature_moves VALUES(1,16,1,51);
INSERT INTO creature_moves VALUES(1,16,2,49);
INSERT INTO creature_moves VALUES(1,16,3,53);
INSERT INTO creature_moves VALUES(1,16,4,48);
INSERT INTO creature_moves VALUES(1,16,5,47);
INSERT INTO creature_moves VALUES(1,17,0,55);
INSERT INTO creature_moves VALUES(1,17,1,64);
INSERT INTO creature_moves VALUES(1,17,2,63);
INSERT INTO creature_moves VALUES(1,17,3,60);
INSERT INTO creature_moves VALUES(1,17,4,62);
INSERT INTO creature_moves VALUES(1,17,5,67);
INSERT INTO creature_moves VALUES(1,18,0,56);
INSERT INTO creature_moves VALUES(1,18,1,65);
INSERT INTO creature_moves VALUES(1,18,2,66);
INSERT INTO creature_moves VALUES(1,18,3,61);
INSERT INTO creature_moves VALUES(1,18,4,59);
INSERT INTO creature_moves VALUES(1,18,5,67);
INSERT INTO creature_moves VALUES(1,19,0,57);
INSERT INTO creature_moves VALUES(1,19,1,63);
INSERT INTO creature_moves VALUES(1,19,2,60);
INSERT INTO creature_moves VALUES(1,19,3,62);
INSERT INTO creature_moves VALUES(1,19,4,61);
INSERT INTO creature_moves VALUES(1,19,5,64);
INSERT INTO creature_moves VALUES(1,20,0,58);
INSERT INTO creature_moves VALUES(1,20,1,65);
INSERT INTO creature_moves VALUES(1,20,2,61);
INSERT INTO creature_moves VALUES(1,20,3,66);
INSERT INTO creature_moves VALUES(1,20,4,59);
INSERT INTO creature_moves VALUES(1,20,5,62);
INSERT INTO creature_moves VALUES(1,21,0,68);
INSERT INTO creature_moves VALUES(1,21,1,75);
INSERT INTO creature_moves VALUES(1,21,2,74);
INSERT INTO creature_moves VALUES(1,21,3,72);
INSERT INTO creature_moves VALUES(1,21,4,73);
INSERT INTO creature_moves VALUES(1,21,5,78);
INSERT INTO creature_moves VALUES(1,22,0,69);
INSERT INTO creature_moves VALUES(1,22,1,73);
INSERT INTO creature_moves VALUES(1,22,2,72);
INSERT INTO creature_moves VALUES(1,22,3,77);
INSERT INTO creature_moves VALUES(1,22,4,76);
INSERT INTO creature_moves VALUES(1,22,5,79);
INSERT INTO creature_moves VALUES(1,23,0,70);
INSERT INTO creature_moves VALUES(1,23,1,77);
INSERT INTO creature_moves VALUES(1,23,2,72);
INSERT INTO creature_moves VALUES(1,23,3,79);
INSERT INTO creature_moves VALUES(1,23,4,74);
INSERT INTO creature_moves VALUES(1,23,5,80);
INSERT INTO creature_moves VALUES(1,24,0,71);
INSERT INTO creature_moves VALUES(1,24,1,75);
INSERT INTO creature_moves VALUES(1,24,2,73);
INSERT INTO creature_moves VALUES(1,24,3,78);
INSERT INTO creature_moves VALUES(1,24,4,74);
INSERT INTO creature_moves VALUES(1,24,5,80);
INSERT INTO creature_moves VALUES(1,25,0,81);
INSERT INTO creature_moves VALUES(1,25,1,89);
INSERT INTO creature_moves VALUES(1,25,2,88);
INSERT INTO creature_moves VALUES(1,25,3,92);
INSERT INTO creature_moves VALUES(1,25,4,85);
INSERT INTO creature_moves VALUES(1,25,5,87);
INSERT INTO creature_moves VALUES(1,26,0,82);
INSERT INTO creature_moves VALUES(1,26,1,90);
INSERT INTO creature_moves VALUES(1,26,2,86);
INSERT INTO creature_moves VALUES(1,26,3,91);
INSERT INTO creature_moves VALUES(1,26,4,93);
INSERT INTO creature_moves VALUES(1,26,5,88);
INSERT INTO creature_moves VALUES(1,27,0,83);
INSERT INTO creature_moves VALUES(1,27,1,91);
INSERT INTO creature_moves VALUES(1,27,2,86);
INSERT INTO creature_moves VALUES(1,27,3,90);
INSERT INTO creature_moves VALUES(1,27,4,87);
INSERT INTO creature_moves VALUES(1,27,5,93);
INSERT INTO creature_moves VALUES(1,28,0,84);
INSERT INTO creature_moves VALUES(1,28,1,87);
INSERT INTO creature_moves VALUES(1,28,2,89);
INSERT INTO creature_moves VALUES(1,28,3,85);
INSERT INTO creature_moves VALUES(1,28,4,88);
INSERT INTO creature_moves VALUES(1,28,5,92);
INSERT INTO creature_moves VALUES(2,1,0,2);
INSERT INTO creature_moves VALUES(2,1,1,3);
INSERT INTO creature_moves VALUES(2,1,2,4);
INSERT INTO creature_moves VALUES(2,1,3,5);
INSERT INTO creature_moves VALUES(2,2,0,6);
INSERT INTO creature_moves VALUES(2,2,1,7);
INSERT INTO creature_moves VALUES(2,2,2,8);
INSERT INTO creature_moves VALUES(2,3,0,9);
INSERT INTO creature_moves VALUES(2,3,1,10);
INSERT INTO creature_moves VALUES(2,3,2,11);
INSERT INTO creature_moves VALUES(2,4,0,12);
INSERT INTO creature_moves VALUES(2,4,1,13);
INSERT INTO creature_moves VALUES(2,4,2,14);
INSERT INTO creature_moves VALUES(2,5,0,15);
INSERT INTO creature_moves VALUES(2,5,1,16);
INSERT INTO creature_moves VALUES(2,5,2,17);
INSERT INTO creature_moves VALUES(2,6,0,18);
INSERT INTO creature_moves VALUES(2,6,1,19);
INSERT INTO creature_moves VALUES(2,6,2,20);
INSERT INTO creature_moves VALUES(2,7,0,21);
INSERT INTO creature_moves VALUES(2,7,1,22);
INSERT INTO creature_moves VALUES(2,7,2,23);
CREATE TABLE creature_build_moves (
    pack INTEGER NOT NULL,
    creature INTEGER NOT NULL,
    place INTEGER NOT NULL CHECK (place BETWEEN 0 AND 2),
    move INTEGER NOT NULL,
    PRIMARY KEY (pack, creature, place),
    FOREIGN KEY (pack, creature) REFERENCES creatures,
    FOREIGN KEY (pack, move) REFERENCES moves
) STRICT, WITHOUT ROWID;
INSERT INTO creature_build_moves VALUES(1,1,0,2);
INSERT INTO creature_build_moves VALUES(1,1,1,6);
INSERT INTO creature_build_moves VALUES(1,1,2,7);
INSERT INTO creature_build_moves VALUES(1,2,0,3);
INSERT INTO creature_build_moves VALUES(1,2,1,11);
INSERT INTO creature_build_moves VALUES(1,2,2,14);
INSERT INTO creature_build_moves VALUES(1,3,0,4);
INSERT INTO creature_build_moves VALUES(1,3,1,9);
INSERT INTO creature_build_moves VALUES(1,3,2,1);
INSERT INTO creature_build_moves VALUES(1,4,0,5);
INSERT INTO creature_build_moves VALUES(1,4,1,12);
INSERT INTO creature_build_moves VALUES(1,4,2,13);
INSERT INTO creature_build_moves VALUES(1,5,0,16);
INSERT INTO creature_build_moves VALUES(1,5,1,20);
INSERT INTO creature_build_moves VALUES(1,5,2,25);
INSERT INTO creature_build_moves VALUES(1,6,0,17);
INSERT INTO creature_build_moves VALUES(1,6,1,22);
INSERT INTO creature_build_moves VALUES(1,6,2,24);
INSERT INTO creature_build_moves VALUES(1,7,0,18);
INSERT INTO creature_build_moves VALUES(1,7,1,23);
INSERT INTO creature_build_moves VALUES(1,7,2,25);
INSERT INTO creature_build_moves VALUES(1,8,0,19);
INSERT INTO creature_build_moves VALUES(1,8,1,27);
INSERT INTO creature_build_moves VALUES(1,8,2,24);
INSERT INTO creature_build_moves VALUES(1,9,0,29);
INSERT INTO creature_build_moves VALUES(1,9,1,33);
INSERT INTO creature_build_moves VALUES(1,9,2,35);
INSERT INTO creature_build_moves VALUES(1,10,0,30);
INSERT INTO creature_build_moves VALUES(1,10,1,37);
INSERT INTO creature_build_moves VALUES(1,10,2,34);
INSERT INTO creature_build_moves VALUES(1,11,0,31);
INSERT INTO creature_build_moves VALUES(1,11,1,35);
INSERT INTO creature_build_moves VALUES(1,11,2,33);
INSERT INTO creature_build_moves VALUES(1,12,0,32);
INSERT INTO creature_build_moves VALUES(1,12,1,33);
INSERT INTO creature_build_moves VALUES(1,12,2,36);
INSERT INTO creature_build_moves VALUES(1,13,0,42);
INSERT INTO creature_build_moves VALUES(1,13,1,50);
INSERT INTO creature_build_moves VALUES(1,13,2,48);
INSERT INTO creature_build_moves VALUES(1,14,0,43);
INSERT INTO creature_build_moves VALUES(1,14,1,46);
INSERT INTO creature_build_moves VALUES(1,14,2,47);
INSERT INTO creature_build_moves VALUES(1,15,0,44);
INSERT INTO creature_build_moves VALUES(1,15,1,52);
INSERT INTO creature_build_moves VALUES(1,15,2,50);
INSERT INTO creature_build_moves VALUES(1,16,0,45);
INSERT INTO creature_build_moves VALUES(1,16,1,51);
INSERT INTO creature_build_moves VALUES(1,16,2,49);
INSERT INTO creature_build_moves VALUES(1,17,0,55);
INSERT INTO creature_build_moves VALUES(1,17,1,64);
INSERT INTO creature_build_moves VALUES(1,17,2,63);
INSERT INTO creature_build_moves VALUES(1,18,0,56);
INSERT INTO creature_build_moves VALUES(1,18,1,65);
INSERT INTO creature_build_moves VALUES(1,18,2,66);
INSERT INTO creature_build_moves VALUES(1,19,0,57);
INSERT INTO creature_build_moves VALUES(1,19,1,63);
INSERT INTO creature_build_moves VALUES(1,19,2,60);
INSERT INTO creature_build_moves VALUES(1,20,0,58);
INSERT INTO creature_build_moves VALUES(1,20,1,65);
INSERT INTO creature_build_moves VALUES(1,20,2,61);
INSERT INTO creature_build_moves VALUES(1,21,0,68);
INSERT INTO creature_build_moves VALUES(1,21,1,75);
INSERT INTO creature_build_moves VALUES(1,21,2,74);
INSERT INTO creature_build_moves VALUES(1,22,0,69);
INSERT INTO creature_build_moves VALUES(1,22,1,73);
INSERT INTO creature_build_moves VALUES(1,22,2,72);
INSERT INTO creature_build_moves VALUES(1,23,0,70);
INSERT INTO creature_build_moves VALUES(1,23,1,77);
INSERT INTO creature_build_moves VALUES(1,23,2,72);
INSERT INTO creature_build_moves VALUES(1,24,0,71);
INSERT INTO creature_build_moves VALUES(1,24,1,75);
INSERT INTO creature_build_moves VALUES(1,24,2,73);
INSERT INTO creature_build_moves VALUES(1,25,0,81);
INSERT INTO creature_build_moves VALUES(1,25,1,89);
INSERT INTO creature_build_moves VALUES(1,25,2,88);
INSERT INTO creature_build_moves VALUES(1,26,0,82);
INSERT INTO creature_build_moves VALUES(1,26,1,90);
INSERT INTO creature_build_moves VALUES(1,26,2,86);
INSERT INTO creature_build_moves VALUES(1,27,0,83);
INSERT INTO creature_build_moves VALUES(1,27,1,91);
INSERT INTO creature_build_moves VALUES(1,27,2,86);
INSERT INTO creature_build_moves VALUES(1,28,0,84);
INSERT INTO creature_build_moves VALUES(1,28,1,87);
INSERT INTO creature_build_moves VALUES(1,28,2,89);
CREATE TABLE teams (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    pack INTEGER NOT NULL REFERENCES packs,
    revision INTEGER NOT NULL CHECK (revision > 0),
    folder TEXT NOT NULL,
    name TEXT NOT NULL,
    UNIQUE (id, pack)
) STRICT;
INSERT INTO teams VALUES(1,1,1,'','Slow Burn');
INSERT INTO teams VALUES(2,1,1,'','Air Show');
INSERT INTO teams VALUES(3,1,1,'','First Word');
INSERT INTO teams VALUES(4,1,1,'','Topsy-Turvy');
INSERT INTO teams VALUES(5,2,2,'Ladder','Ember Wall');
CREATE TABLE team_clock (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    revision INTEGER NOT NULL
) STRICT;
INSERT INTO team_clock VALUES(1,2);
CREATE TABLE members (
    team INTEGER NOT NULL,
    place INTEGER NOT NULL CHECK (place BETWEEN 0 AND 5),
    pack INTEGER NOT NULL,
    creature INTEGER NOT NULL,
    nickname TEXT NOT NULL,
    sign INTEGER,
    inner_sign INTEGER,
    move_1 INTEGER,
    move_2 INTEGER,
    move_3 INTEGER,
    weapon INTEGER,
    trinket INTEGER,
    packed_choices INTEGER AS (creature | (ifnull(sign, 0) << 16) | (ifnull(inner_sign, 0) << 32)
        | (ifnull(trinket, 0) << 48)) STORED,
    packed_moves INTEGER AS (ifnull(move_1, 0) | (ifnull(move_2, 0) << 16) | (ifnull(move_3, 0) << 32)
        | (ifnull(weapon, 0) << 48)) STORED,
    PRIMARY KEY (team, place),
    FOREIGN KEY (team, pack) REFERENCES teams (id, pack) ON DELETE CASCADE,
    FOREIGN KEY (pack, creature) REFERENCES creatures,
    FOREIGN KEY (pack, sign) REFERENCES signs,
    FOREIGN KEY (pack, inner_sign) REFERENCES signs,
    FOREIGN KEY (pack, move_1) REFERENCES moves,
    FOREIGN KEY (pack, move_2) REFERENCES moves,
    FOREIGN KEY (pack, move_3) REFERENCES moves,
    FOREIGN KEY (pack, weapon) REFERENCES weapons,
    FOREIGN KEY (pack, trinket) REFERENCES trinkets
) STRICT, WITHOUT ROWID;
INSERT INTO members VALUES(1,0,1,1,'',1,NULL,2,6,7,24,18);
INSERT INTO members VALUES(1,1,1,2,'',2,NULL,3,11,14,25,20);
INSERT INTO members VALUES(1,2,1,9,'',5,NULL,29,33,35,36,18);
INSERT INTO members VALUES(1,3,1,16,'',14,NULL,45,48,53,31,22);
INSERT INTO members VALUES(1,4,1,27,'',12,NULL,83,91,86,11,3);
INSERT INTO members VALUES(1,5,1,21,'',11,NULL,68,75,74,39,12);
INSERT INTO members VALUES(2,0,1,6,'',4,NULL,17,22,24,21,11);
INSERT INTO members VALUES(2,1,1,17,'',9,NULL,55,64,63,2,1);
INSERT INTO members VALUES(2,2,1,19,'',3,NULL,57,61,63,4,21);
INSERT INTO members VALUES(2,3,1,4,'',9,NULL,5,12,13,22,5);
INSERT INTO members VALUES(2,4,1,22,'',12,NULL,69,73,72,7,2);
INSERT INTO members VALUES(2,5,1,25,'',13,NULL,81,89,88,12,3);
INSERT INTO members VALUES(3,0,1,12,'',9,NULL,32,33,36,27,6);
INSERT INTO members VALUES(3,1,1,5,'',3,NULL,16,20,21,22,15);
INSERT INTO members VALUES(3,2,1,14,'',8,NULL,43,46,47,35,20);
INSERT INTO members VALUES(3,3,1,28,'',11,NULL,84,87,89,13,22);
INSERT INTO members VALUES(3,4,1,8,'',6,NULL,19,27,24,25,9);
INSERT INTO members VALUES(3,5,1,24,'',1,NULL,71,78,73,9,19);
INSERT INTO members VALUES(4,0,1,23,'',8,NULL,70,80,79,8,14);
INSERT INTO members VALUES(4,1,1,10,'',6,14,30,37,1,35,13);
INSERT INTO members VALUES(4,2,1,7,'',13,NULL,18,23,25,29,13);
INSERT INTO members VALUES(4,3,1,20,'',2,NULL,58,65,61,1,14);
INSERT INTO members VALUES(4,4,1,15,'',3,NULL,44,52,50,32,16);
INSERT INTO members VALUES(4,5,1,26,'',14,NULL,82,90,93,37,18);
INSERT INTO members VALUES(5,0,2,1,'Bruno',1,8,2,3,1,4,5);
INSERT INTO members VALUES(5,1,2,7,'',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE settings (
    key TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO settings VALUES('page','teams');
CREATE TABLE battle_packs (
    digest TEXT PRIMARY KEY,
    json TEXT NOT NULL
) STRICT;
INSERT INTO battle_packs VALUES('ab0dd5dfdfdd4e4939966e458c3dd6ec3f5da2e4e1fdf0f28241c062957d57a7',replace('{\n  "format": 1,\n  "name": "Sample",\n  "family": "Sample",\n  "rules": {"element_strong": 150, "element_weak": 75},\n  "signs": [\n    {"id": 1, "name": "Eidos Fire", "element": "Fire", "essence": "Eidos", "stats": {"hp": 5, "eidos_attack": 15, "aether_attack": -15, "speed": -5}},\n    {"id": 2, "name": "Aether Fire", "element": "Fire", "essence": "Aether", "stats": {"hp": 5, "eidos_attack": -15, "aether_attack": 15, "speed": -5}},\n    {"id": 3, "name": "Eidos Metal", "element": "Metal", "essence": "Eidos", "stats": {"eidos_attack": 15, "eidos_defense": -5, "aether_attack": -15, "speed": 5}},\n    {"id": 4, "name": "Aether Metal", "element": "Metal", "essence": "Aether", "stats": {"eidos_attack": -15, "eidos_defense": -5, "aether_attack": 15, "speed": 5}},\n    {"id": 5, "name": "Eidos Ice", "element": "Ice", "essence": "Eidos", "stats": {"eidos_attack": 15, "eidos_defense": 5, "aether_attack": -15, "aether_defense": -5}},\n    {"id": 6, "name": "Aether Ice", "element": "Ice", "essence": "Aether", "stats": {"eidos_attack": -15, "eidos_defense": 5, "aether_attack": 15, "aether_defense": -5}},\n    {"id": 7, "name": "Eidos Wood", "element": "Wood", "essence": "Eidos", "stats": {"hp": -5, "eidos_attack": 15, "aether_attack": -15, "aether_defense": 5}},\n    {"id": 8, "name": "Aether Wood", "element": "Wood", "essence": "Aether", "stats": {"hp": -5, "eidos_attack": -15, "aether_attack": 15, "aether_defense": 5}},\n    {"id": 9, "name": "Eidos Air", "element": "Air", "essence": "Eidos", "stats": {"hp": 5, "eidos_attack": 15, "eidos_defense": -5, "aether_attack": -15}},\n    {"id": 10, "name": "Aether Air", "element": "Air", "essence": "Aether", "stats": {"hp": 5, "eidos_attack": -15, "eidos_defense": -5, "aether_attack": 15}},\n    {"id": 11, "name": "Eidos Water", "element": "Water", "essence": "Eidos", "stats": {"eidos_attack": 15, "aether_attack": -15, "aether_defense": -5, "speed": 5}},\n    {"id": 12, "name": "Aether Water", "element": "Water", "essence": "Aether", "stats": {"eidos_attack": -15, "aether_attack": 15, "aether_defense": -5, "speed": 5}},\n    {"id": 13, "name": "Eidos Earth", "element": "Earth", "essence": "Eidos", "stats": {"hp": -5, "eidos_attack": 15, "eidos_defense": 5, "aether_attack": -15}},\n    {"id": 14, "name": "Aether Earth", "element": "Earth", "essence": "Aether", "stats": {"hp": -5, "eidos_attack": -15, "eidos_defense": 5, "aether_attack": 15}}\n  ],\n  "moves": [\n    {"id": 1, "name": "Zodiac", "zodiac": true, "action": "Magical", "power": 40, "cost": 15},\n    {"id": 21, "name": "Spout", "element": "Water", "essence": "Aether", "action": "Ranged", "power": 70, "cost": 25},\n    {"id": 22, "name": "Undertow", "element": "Water", "essence": "Eidos", "action": "Defensive", "power": 35, "cost": 20, "effects": [{"effect": "stage", "stat": "speed", "by": -1}]},\n    {"id": 23, "name": "Breach", "element": "Water", "essence": "Eidos", "action": "Aerial", "power": 85, "cost": 35}\n  ],\n  "weapons": [\n    {"id": 1, "name": "Stone Club", "element": "Earth", "essence": "Eidos", "action": "Melee", "power": 70, "cost": 25},\n    {"id": 2, "name": "Flowing Halberd", "element": "Water", "essence": "Eidos", "action": "Aerial", "power": 70, "cost": 25},\n    {"id": 3, "name": "Oaken Rod", "element": "Wood", "essence": "Aether", "action": "Magical", "power": 70, "cost": 25},\n    {"id": 4, "name": "Kitchen Knife", "essence": "Eidos", "action": "Melee", "power": 15, "cost": 20, "effects": [{"effect": "status", "status": "poisoned"}]},\n    {"id": 5, "name": "Decoy", "essence": "Aether", "cost": 20, "effects": [{"effect": "decoy", "percent": 25}]},\n    {"id": 6, "name": "Panacea", "essence": "Aether", "cost": 35, "effects": [{"effect": "heal", "percent": 100}, {"effect": "cure"}, {"effect": "status", "status": "asleep", "on": "self"}, {"effect": "consume"}]},\n    {"id": 7, "name": "Health Pack", "essence": "Eidos", "cost": 30, "effects": [{"effect": "heal", "percent": 50}, {"effect": "consume"}]}\n  ],\n  "passives": [],\n  "trinkets": [\n    {"id": 1, "name": "Primordial Switch", "traits": [{"trait": "reverse_elements"}]},\n    {"id": 2, "name": "Reversal Charm", "traits": [{"trait": "reverse_actions"}]},\n    {"id": 3, "name": "Curse of Speed", "traits": [{"trait": "stat", "stat": "speed", "percent": 150}, {"trait": "lock"}]},\n    {"id": 4, "name": "Fire Amulet", "traits": [{"trait": "boost", "element": "Fire", "percent": 120}]},\n    {"id": 5, "name": "Traveller''s Rations", "traits": [{"trait": "regen", "percent": 6}]},\n    {"id": 6, "name": "Blood Gem", "traits": [{"trait": "boost", "percent": 130}, {"trait": "strain", "percent": 10}]},\n    {"id": 7, "name": "Melee Crest", "traits": [{"trait": "boost", "action": "Melee", "percent": 120}, {"trait": "entry_stance", "action": "Melee"}]},\n    {"id": 8, "name": "Ranged Crest", "traits": [{"trait": "boost", "action": "Ranged", "percent": 120}, {"trait": "entry_stance", "action": "Ranged"}]},\n    {"id": 9, "name": "Magical Crest", "traits": [{"trait": "boost", "action": "Magical", "percent": 120}, {"trait": "entry_stance", "action": "Magical"}]},\n    {"id": 10, "name": "Aerial Crest", "traits": [{"trait": "boost", "action": "Aerial", "percent": 120}, {"trait": "entry_stance", "action": "Aerial"}]},\n    {"id": 11, "name": "Defensive Crest", "traits": [{"trait": "boost", "action": "Defensive", "percent": 120}, {"trait": "entry_stance", "action": "Defensive"}]}\n  ],\n  "creatures": [\n    {"id": 7, "name": "Brinefin", "element": "Water", "stats": {"hp": 330, "eidos_attack": 95, "eidos_defense": 90, "aether_attack": 100, "aether_defense": 95, "speed": 85}, "signature": "Spout", "moves": ["Spout", "Undertow", "Breach"]}\n  ]\n}\n','\n',char(10)));
CREATE TABLE battles (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    revision INTEGER NOT NULL CHECK (revision > 0),
    started INTEGER NOT NULL,
    mode TEXT NOT NULL CHECK (mode IN ('sparring', 'screen', 'chat', 'referee', 'replay')),
    pack TEXT NOT NULL REFERENCES battle_packs,
    pack_revision TEXT NOT NULL,
    open_sheets INTEGER NOT NULL CHECK (open_sheets IN (0, 1)),
    strength TEXT NOT NULL CHECK (strength IN ('easy', 'medium', 'hard')),
    seed INTEGER NOT NULL,
    chat INTEGER,
    seat INTEGER CHECK (seat IN (0, 1)),
    sealed_choice TEXT,
    sealed_salt TEXT,
    conceded INTEGER CHECK (conceded IN (0, 1)),
    turns INTEGER NOT NULL DEFAULT 0,
    finished INTEGER NOT NULL DEFAULT 0 CHECK (finished IN (0, 1)),
    winner INTEGER CHECK (winner IN (0, 1)),
    UNIQUE (chat, seat),
    CHECK ((mode = 'chat') = (chat IS NOT NULL) AND (chat IS NULL) = (seat IS NULL)),
    CHECK ((sealed_choice IS NULL) = (sealed_salt IS NULL))
) STRICT;
INSERT INTO battles VALUES(1,3,1798882989229,'referee','ab0dd5dfdfdd4e4939966e458c3dd6ec3f5da2e4e1fdf0f28241c062957d57a7','213cf662',0,'easy',1,NULL,NULL,NULL,NULL,NULL,1,0,NULL);
CREATE TABLE battle_sides (
    battle INTEGER NOT NULL REFERENCES battles ON DELETE CASCADE,
    side INTEGER NOT NULL CHECK (side IN (0, 1)),
    player TEXT NOT NULL,
    team TEXT NOT NULL,
    PRIMARY KEY (battle, side)
) STRICT, WITHOUT ROWID;
INSERT INTO battle_sides VALUES(1,0,'Player 1','');
INSERT INTO battle_sides VALUES(1,1,'Player 2','');
CREATE TABLE battle_members (
    battle INTEGER NOT NULL,
    side INTEGER NOT NULL,
    place INTEGER NOT NULL CHECK (place BETWEEN 0 AND 5),
    creature INTEGER NOT NULL,
    nickname TEXT NOT NULL,
    sign INTEGER,
    inner_sign INTEGER,
    weapon INTEGER,
    trinket INTEGER,
    move_1 INTEGER,
    move_2 INTEGER,
    move_3 INTEGER,
    PRIMARY KEY (battle, side, place),
    FOREIGN KEY (battle, side) REFERENCES battle_sides ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
INSERT INTO battle_members VALUES(1,0,0,7,'',12,NULL,NULL,NULL,21,NULL,NULL);
INSERT INTO battle_members VALUES(1,1,0,7,'',12,NULL,NULL,NULL,21,NULL,NULL);
CREATE TABLE battle_rounds (
    battle INTEGER NOT NULL REFERENCES battles ON DELETE CASCADE,
    number INTEGER NOT NULL CHECK (number >= 0),
    first_command TEXT NOT NULL,
    second_command TEXT NOT NULL,
    first_knocks INTEGER NOT NULL CHECK (first_knocks IN (0, 1)),
    second_knocks INTEGER NOT NULL CHECK (second_knocks IN (0, 1)),
    speed_tie INTEGER NOT NULL CHECK (speed_tie IN (0, 1)),
    PRIMARY KEY (battle, number)
) STRICT, WITHOUT ROWID;
INSERT INTO battle_rounds VALUES(1,0,'switch 1','switch 1',0,0,0);
INSERT INTO battle_rounds VALUES(1,1,'move 1','rest',0,0,0);
CREATE TABLE battle_messages (
    battle INTEGER NOT NULL REFERENCES battles ON DELETE CASCADE,
    number INTEGER NOT NULL CHECK (number >= 0),
    code TEXT NOT NULL,
    PRIMARY KEY (battle, number)
) STRICT, WITHOUT ROWID;
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('packs',2);
INSERT INTO sqlite_sequence VALUES('teams',5);
INSERT INTO sqlite_sequence VALUES('battles',1);
CREATE UNIQUE INDEX one_starter ON packs (starter_digest IS NOT NULL) WHERE starter_digest IS NOT NULL;
CREATE INDEX signs_by_creature ON signs (pack, creature);
CREATE INDEX battles_by_pack ON battles (pack);
COMMIT;
