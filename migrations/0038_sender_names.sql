-- Keyed hashes of the names that a sender has had. They outlast the name, and are the same in every kind of file.
CREATE TABLE sender_names (
    sender INTEGER NOT NULL REFERENCES senders ON DELETE CASCADE,
    digest TEXT NOT NULL,
    PRIMARY KEY (sender, digest)
) STRICT, WITHOUT ROWID;
