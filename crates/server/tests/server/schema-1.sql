-- A database as schema 1 writes it: one online table with an open vote. Never change this file.
PRAGMA user_version = 1;
CREATE TABLE tables (
    code TEXT PRIMARY KEY,
    seq INTEGER NOT NULL,
    expires INTEGER NOT NULL,
    state TEXT NOT NULL,
    record TEXT NOT NULL
) STRICT;
INSERT INTO tables VALUES ('BCDFGHJK', 5, 99999999999,
'{"kind":"online","seq":5,"at":2,"started":true,"owner":"374708fff7719dd5979ec875d56cd228","chairs":[{"holder":"374708fff7719dd5979ec875d56cd228","stand_in":false},{"holder":"cc8cd41cef907c4d216069122c4b8993","stand_in":false}],"ballot":{"motion":"undo","by":0,"agreed":["374708fff7719dd5979ec875d56cd228"]},"last_ids":[["cc8cd41cef907c4d216069122c4b8993",2],["374708fff7719dd5979ec875d56cd228",4]]}',
'(version: 2, id: "1", variant: "star-2", seats: [(name: "Zoë"), (name: "Ada")], seed: 7, moves: ["d1-e5"])');
