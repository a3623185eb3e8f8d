-- One row for each person: how many messages they have sent since `began`.
CREATE TABLE message_counts (
    person_id uuid PRIMARY KEY,
    began timestamptz NOT NULL,
    messages integer NOT NULL
) WITH (fillfactor = 50);

-- `spender` is a person's id, or `group:NAME` for a group that has a budget.
CREATE TABLE token_usage (
    day date NOT NULL,
    spender text NOT NULL,
    tokens bigint NOT NULL,
    PRIMARY KEY (day, spender)
) WITH (fillfactor = 70);

-- Past the limit it raises, with the seconds left as the hint, which also undoes the message.
CREATE FUNCTION count_message(person uuid, most integer) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    counted message_counts;
BEGIN
    INSERT INTO message_counts AS c VALUES (person, now(), 1)
    ON CONFLICT (person_id) DO UPDATE SET
        began = CASE WHEN c.began > now() - interval '1 minute' THEN c.began ELSE now() END,
        messages = CASE WHEN c.began > now() - interval '1 minute' THEN c.messages + 1 ELSE 1 END
    RETURNING * INTO counted;
    IF counted.messages > most THEN
        RAISE EXCEPTION 'too many messages' USING ERRCODE = 'AK003',
            HINT = ceil(extract(epoch FROM counted.began + interval '1 minute' - now()))::text;
    END IF;
END $$;
