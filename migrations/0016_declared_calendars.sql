-- Calendars are declared, and a taught game belongs to one server. Stored results keep their days.

-- JSON. For every game that the server has ever taught, the date of its puzzle 0, or null for "by the day posted".
ALTER TABLE servers ADD COLUMN calendars TEXT NOT NULL DEFAULT '{}';

-- Of the servers that taught one recipe, the first keeps its slug, and the others get `~2`, `~3` and so on.
-- A server that has forgotten a game is among them, since it may teach it again.
CREATE TEMP TABLE owners AS
    SELECT server, recipe, recipe || iif(place = 1, '', '~' || place) AS slug
    FROM (SELECT server, recipe, row_number() OVER (PARTITION BY recipe ORDER BY min(forgotten), server) AS place
          FROM (SELECT server, value AS recipe, 0 AS forgotten FROM servers, json_each(taught)
                UNION SELECT server, title, 1 FROM reports JOIN servers USING (server) WHERE title LIKE '%/%'
                UNION SELECT server, title, 1 FROM champions WHERE title LIKE '%/%')
          GROUP BY server, recipe);

-- Each game's calendar comes from the latest numbers that were posted in time in its own server.
CREATE TEMP TABLE latest_numbers AS
    SELECT * FROM (
        SELECT slug, number, puzzle, row_number() OVER (PARTITION BY slug ORDER BY puzzle DESC, number DESC) AS age
        FROM (SELECT slug, number, min(puzzle) AS puzzle
              FROM reports JOIN owners ON (owners.server, recipe) = (reports.server, title)
              WHERE number IS NOT NULL AND NOT late GROUP BY slug, number))
    WHERE age <= 14;
-- A game whose next number has come more than a day later skips days, and goes by the day posted.
CREATE TEMP TABLE skipping AS
    SELECT slug FROM latest_numbers AS one JOIN latest_numbers AS next USING (slug)
    WHERE next.number = one.number + 1 AND next.puzzle > one.puzzle + 1;
DELETE FROM latest_numbers WHERE age > 3 OR slug IN skipping;
UPDATE servers SET calendars = (
    SELECT json_group_object(slug, (
        SELECT date('2021-06-19', (puzzle - number) || ' days') FROM latest_numbers
        WHERE latest_numbers.slug = owners.slug AND puzzle - number > -700000  -- there is no year before 1
        GROUP BY puzzle - number ORDER BY count(*) DESC, min(age) LIMIT 1))
    FROM owners WHERE owners.server = servers.server);

-- Each server's game gets all that its tables have shown, so that no past table or champion changes.
CREATE TEMP TABLE holders AS SELECT player, recipe AS title, slug FROM owners JOIN members USING (server);
INSERT INTO reports
    SELECT player, slug, puzzle, message, server, channel, created, by_summary, score, hard, grid, late, number,
           lost, changed, source, assisted
    FROM holders JOIN reports USING (player, title) WHERE slug != title;
INSERT INTO results
    SELECT player, slug, puzzle, score, hard, grid, late, server, channel, message, number, lost, changed, assisted
    FROM holders JOIN results USING (player, title) WHERE slug != title;
INSERT INTO removals
    SELECT player, slug, puzzle, message FROM holders JOIN removals USING (player, title) WHERE slug != title;

CREATE TEMP TABLE moved AS SELECT player, title FROM holders GROUP BY player, title HAVING NOT max(slug = title);
DELETE FROM reports WHERE (player, title) IN moved;
DELETE FROM results WHERE (player, title) IN moved;
DELETE FROM removals WHERE (player, title) IN moved;

DELETE FROM owners WHERE slug = recipe;
UPDATE strikes SET record = slug FROM owners WHERE (owners.server, recipe) = (strikes.server, record);
UPDATE champions SET title = slug FROM owners WHERE (owners.server, recipe) = (champions.server, title);
UPDATE servers SET
    taught = (SELECT json_group_array(coalesce(
                  (SELECT slug FROM owners WHERE (owners.server, recipe) = (servers.server, value)), value))
              FROM json_each(taught)),
    games = (SELECT json_group_array(coalesce(
                 (SELECT slug FROM owners WHERE (owners.server, recipe) = (servers.server, value)), value))
             FROM json_each(games) GROUP BY NULL),  -- so that NULL, which is every game, stays NULL
    retired = (SELECT json_group_object(coalesce(
                   (SELECT slug FROM owners WHERE (owners.server, recipe) = (servers.server, key)), key), value)
               FROM json_each(retired))
WHERE server IN (SELECT server FROM owners);

DROP TABLE owners;
DROP TABLE latest_numbers;
DROP TABLE skipping;
DROP TABLE holders;
DROP TABLE moved;

-- A paste whose number had no day keeps its reaction, and so does one that got a day which its owner had removed.
UPDATE pastes SET refused = 1 WHERE message IN (SELECT message FROM undated);
INSERT OR IGNORE INTO removals
    SELECT player, title, puzzle, reports.message FROM removals JOIN reports USING (player, title, puzzle)
    WHERE NOT by_summary;
DELETE FROM reports WHERE NOT by_summary AND (player, title, puzzle) IN (SELECT player, title, puzzle FROM removals);

DROP TABLE sightings;
DROP TABLE calendars;
DROP TABLE undated;
