-- A round whose time ran out during an outage counts for nobody.
ALTER TABLE rounds ADD COLUMN void INTEGER NOT NULL DEFAULT 0;

-- Racers are timed from their round's start. A round that has ended keeps the clocks that decided it.
UPDATE games SET started = NULL WHERE (race, round) IN (SELECT race, number FROM rounds WHERE ended IS NULL);
