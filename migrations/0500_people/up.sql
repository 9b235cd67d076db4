-- Whether a link that was mailed to `email` has been used.
ALTER TABLE accounts ADD COLUMN email_verified BOOLEAN NOT NULL DEFAULT FALSE;

-- What someone with a password and no address types to sign in.
ALTER TABLE accounts ADD COLUMN sign_in_name TEXT;
CREATE UNIQUE INDEX accounts_by_sign_in_name ON accounts (sign_in_name);

-- A roster makes an account for each row. It is unclaimed until its student first signs in, and
-- until then its address is only in `roster_email`, so that it keeps nobody from signing up.
ALTER TABLE accounts ADD COLUMN unclaimed BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE accounts ADD COLUMN roster_email TEXT;
CREATE INDEX accounts_by_roster_email ON accounts (roster_email);
UPDATE accounts SET unclaimed = TRUE, roster_email = email, email = NULL
WHERE invited_by IS NOT NULL AND password_hash IS NULL AND research IS NULL
    AND NOT admin AND NOT instructor
    AND id NOT IN (SELECT account FROM sessions)
    AND id NOT IN (SELECT account FROM seats)
    AND id NOT IN (SELECT account FROM puzzle_progress)
    AND id NOT IN (SELECT account FROM campaign_members)
    AND id NOT IN (SELECT owner FROM campaigns)
    AND id NOT IN (SELECT owner FROM projects)
    AND id NOT IN (SELECT id FROM records WHERE kind <> 'member');

-- Sessions from before this column get their dates when the server next starts.
ALTER TABLE sessions ADD COLUMN used_at BIGINT;
