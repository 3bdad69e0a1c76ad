#include "db/schema/migrations.h"

// A released script is frozen: libraries have been made from it. To change the schema, add a script.
// A statement ends with a semicolon at the end of a line.
namespace tensai::db {
namespace {

constexpr const char* version1 = R"sql(
CREATE TABLE packs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL CHECK (length(name) BETWEEN 1 AND 60),
    family TEXT NOT NULL CHECK (length(family) BETWEEN 1 AND 60),
    revision TEXT NOT NULL,
    starter_digest TEXT
) STRICT;
CREATE UNIQUE INDEX one_starter ON packs (starter_digest IS NOT NULL) WHERE starter_digest IS NOT NULL;

CREATE TABLE current_pack (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    pack INTEGER NOT NULL REFERENCES packs
) STRICT;

-- In the house layer, NULL leaves the pack's own setting.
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
CREATE INDEX signs_by_creature ON signs (pack, creature);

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

-- A creature's pool.
CREATE TABLE creature_moves (
    pack INTEGER NOT NULL,
    creature INTEGER NOT NULL,
    place INTEGER NOT NULL CHECK (place BETWEEN 0 AND 9999),
    move INTEGER NOT NULL,
    PRIMARY KEY (pack, creature, place),
    FOREIGN KEY (pack, creature) REFERENCES creatures,
    FOREIGN KEY (pack, move) REFERENCES moves
) STRICT, WITHOUT ROWID;

CREATE TABLE creature_build_moves (
    pack INTEGER NOT NULL,
    creature INTEGER NOT NULL,
    place INTEGER NOT NULL CHECK (place BETWEEN 0 AND 2),
    move INTEGER NOT NULL,
    PRIMARY KEY (pack, creature, place),
    FOREIGN KEY (pack, creature) REFERENCES creatures,
    FOREIGN KEY (pack, move) REFERENCES moves
) STRICT, WITHOUT ROWID;

CREATE TABLE teams (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    pack INTEGER NOT NULL REFERENCES packs,
    revision INTEGER NOT NULL CHECK (revision > 0),
    folder TEXT NOT NULL,
    name TEXT NOT NULL,
    UNIQUE (id, pack)
) STRICT;

-- The last revision given to any team, so that not even a deleted team's comes round again.
CREATE TABLE team_clock (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    revision INTEGER NOT NULL
) STRICT;
INSERT INTO team_clock VALUES (1, 0);

-- The packed columns repeat the ids four to a number, since Qt takes its time over each value that it reads.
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

CREATE TABLE settings (
    key TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;
)sql";

constexpr const char* version2 = R"sql(
-- What a battle needs of its pack, frozen as a pack file so that no later edit can reach it.
CREATE TABLE battle_packs (
    digest TEXT PRIMARY KEY,
    json TEXT NOT NULL
) STRICT;

-- Sides count from 0. The turns and the result follow from the rounds, and are kept for lists.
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
CREATE INDEX battles_by_pack ON battles (pack);

CREATE TABLE battle_sides (
    battle INTEGER NOT NULL REFERENCES battles ON DELETE CASCADE,
    side INTEGER NOT NULL CHECK (side IN (0, 1)),
    player TEXT NOT NULL,
    team TEXT NOT NULL,
    PRIMARY KEY (battle, side)
) STRICT, WITHOUT ROWID;

-- The ids are those of the battle's own pack.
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

CREATE TABLE battle_messages (
    battle INTEGER NOT NULL REFERENCES battles ON DELETE CASCADE,
    number INTEGER NOT NULL CHECK (number >= 0),
    code TEXT NOT NULL,
    PRIMARY KEY (battle, number)
) STRICT, WITHOUT ROWID;
)sql";

} // namespace

Migrations schemaMigrations() {
    return {version1, version2};
}

} // namespace tensai::db
