--
-- PostgreSQL database dump
--
-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)
SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
--
-- Name: procrastinate_job_event_type; Type: TYPE; Schema: public; Owner: -
--
CREATE TYPE public.procrastinate_job_event_type AS ENUM (
    'deferred',
    'started',
    'deferred_for_retry',
    'failed',
    'succeeded',
    'cancelled',
    'abort_requested',
    'aborted',
    'scheduled',
    'retried'
);
--
-- Name: procrastinate_job_status; Type: TYPE; Schema: public; Owner: -
--
CREATE TYPE public.procrastinate_job_status AS ENUM (
    'todo',
    'doing',
    'succeeded',
    'failed',
    'cancelled',
    'aborting',
    'aborted'
);
--
-- Name: procrastinate_lock_mode; Type: TYPE; Schema: public; Owner: -
--
CREATE TYPE public.procrastinate_lock_mode AS ENUM (
    'ordered',
    'mutex'
);
--
-- Name: procrastinate_job_to_defer_v2; Type: TYPE; Schema: public; Owner: -
--
CREATE TYPE public.procrastinate_job_to_defer_v2 AS (
	queue_name character varying,
	task_name character varying,
	priority integer,
	lock text,
	queueing_lock text,
	args jsonb,
	scheduled_at timestamp with time zone,
	lock_mode public.procrastinate_lock_mode
);
--
-- Name: accept_run(uuid, uuid, text, uuid, bytea, bytea, bytea, integer, uuid[], text[], bytea[]); Type: FUNCTION; Schema: public; Owner: -
--
CREATE FUNCTION public.accept_run(thread uuid, run uuid, run_kind text, process uuid, run_input bytea, request bytea, first_title bytea, most_waiting integer, ids uuid[], kinds text[], bodies bytea[], OUT newest bigint, OUT claimed_fence bigint, OUT thread_memo bytea) RETURNS record
    LANGUAGE plpgsql
    AS $$
DECLARE
    ahead integer;
BEGIN
    newest := append_events(thread, run, ids, kinds, bodies);
    IF newest IS NULL THEN
        RETURN;
    END IF;
    -- An answer passes the messages that wait for the graph which asked for it.
    SELECT count(*) INTO ahead FROM runs r WHERE thread_id = thread AND state IN ('queued', 'running')
        AND (run_kind = 'message' OR NOT is_held_back(r));
    IF ahead > most_waiting THEN
        RAISE EXCEPTION 'too many messages are waiting' USING ERRCODE = 'AK002';
    END IF;
    IF ahead = 0 THEN
        UPDATE threads SET fence = fence + 1, title = coalesce(title, first_title)
        WHERE id = thread AND (run_kind = 'answer' OR NOT holds_messages)
        RETURNING fence, memo INTO claimed_fence, thread_memo;
        ahead := (NOT FOUND)::integer;
        IF ahead > most_waiting THEN
            RAISE EXCEPTION 'the thread is parked' USING ERRCODE = 'AK002';
        END IF;
    END IF;
    INSERT INTO runs (id, thread_id, after_event, kind, state, input, request_key, process_id, claimed_at, attempts)
    VALUES (
        run, thread, newest - cardinality(ids), run_kind, CASE ahead WHEN 0 THEN 'running' ELSE 'queued' END,
        run_input, request, process, now(), (ahead = 0)::integer
    );
END $$;
--
-- Name: append_events(uuid, uuid, uuid[], text[], bytea[]); Type: FUNCTION; Schema: public; Owner: -
--
CREATE FUNCTION public.append_events(thread uuid, run uuid, ids uuid[], kinds text[], bodies bytea[]) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
DECLARE
    newest bigint;
BEGIN
    UPDATE threads SET last_event = last_event + cardinality(ids), updated_at = now()
    WHERE id = thread RETURNING last_event INTO newest;
    IF FOUND THEN
        INSERT INTO events (thread_id, seq, id, run_id, kind, sealed)
        SELECT thread, newest - cardinality(ids) + e.n, e.id, run, e.kind, e.body
        FROM unnest(ids, kinds, bodies) WITH ORDINALITY AS e (id, kind, body, n);
    END IF;
    RETURN newest;
END $$;
--
-- Name: claim_run(uuid, uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--
CREATE FUNCTION public.claim_run(thread uuid, process uuid, abandoned uuid) RETURNS TABLE(id uuid, kind text, input bytea, attempts integer, checkpointed boolean, stop_requested boolean, fence bigint, memo bytea, owner_id uuid, assistant text, keyring_key text, wrapped bytea)
    LANGUAGE plpgsql
    AS $$
#variable_conflict use_column
DECLARE
    candidate runs;
BEGIN
    PERFORM FROM threads WHERE id = thread FOR NO KEY UPDATE;
    SELECT * INTO candidate FROM runs r
    WHERE thread_id = thread AND state IN ('queued', 'running') AND NOT is_held_back(r)
    ORDER BY state = 'queued', after_event, created_at LIMIT 1;
    IF NOT FOUND OR (
        candidate.state = 'running' AND process_is_alive(candidate.process_id)
        AND (candidate.id, candidate.process_id) IS DISTINCT FROM (abandoned, process)
    ) THEN
        RETURN;
    END IF;
    UPDATE runs SET state = 'running', process_id = process, claimed_at = now(), attempts = attempts + 1
    WHERE id = candidate.id;
    RETURN QUERY
    UPDATE threads t SET fence = t.fence + 1 FROM data_keys k WHERE t.id = thread AND k.id = thread
    RETURNING candidate.id, candidate.kind, candidate.input, candidate.attempts + 1, candidate.checkpointed,
        candidate.stop_requested, t.fence, t.memo, t.owner_id, t.assistant, k.keyring_key, k.wrapped;
END $$;
--
-- Name: count_message(uuid, integer); Type: FUNCTION; Schema: public; Owner: -
--
CREATE FUNCTION public.count_message(person uuid, most integer) RETURNS void
    LANGUAGE plpgsql
    AS $$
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
--
-- Name: ever_had_a_place(text[]); Type: FUNCTION; Schema: public; Owner: -
--
CREATE FUNCTION public.ever_had_a_place(roles text[]) RETURNS boolean
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    AS $$
BEGIN
    RETURN EXISTS (SELECT FROM operations WHERE places && roles);
END $$;
--
-- Name: finish_run(uuid, bigint, uuid, text, bytea, boolean, uuid[], text[], bytea[]); Type: FUNCTION; Schema: public; Owner: -
--
CREATE FUNCTION public.finish_run(thread uuid, held bigint, run uuid, outcome text, new_memo bytea, holds boolean, ids uuid[], kinds text[], bodies bytea[], OUT newest bigint, OUT more boolean) RETURNS record
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM hold_fence(thread, held);
    -- The fence moves on, so nothing that the run left behind can write later.
    UPDATE threads SET fence = fence + 1, memo = coalesce(new_memo, memo), holds_messages = coalesce(holds, holds_messages)
    WHERE id = thread;
    UPDATE runs SET state = outcome, finished_at = now() WHERE id = run;
    newest := append_events(thread, run, ids, kinds, bodies);
    more := EXISTS (SELECT FROM runs WHERE thread_id = thread AND state = 'queued');
END $$;
--
-- Name: hold_fence(uuid, bigint); Type: FUNCTION; Schema: public; Owner: -
--
CREATE FUNCTION public.hold_fence(thread uuid, held bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM FROM threads WHERE id = thread AND fence = held FOR NO KEY UPDATE;
    IF NOT FOUND THEN
        RAISE EXCEPTION 'the run has lost its thread' USING ERRCODE = 'AK001';
    END IF;
END $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
--
-- Name: runs; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.runs (
    id uuid NOT NULL,
    thread_id uuid NOT NULL,
    after_event bigint NOT NULL,
    kind text NOT NULL,
    state text NOT NULL,
    input bytea NOT NULL,
    request_key bytea,
    process_id uuid,
    claimed_at timestamp with time zone,
    attempts integer DEFAULT 0 NOT NULL,
    checkpointed boolean DEFAULT false NOT NULL,
    stop_requested boolean DEFAULT false NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    finished_at timestamp with time zone,
    CONSTRAINT runs_kind_check CHECK ((kind = ANY (ARRAY['message'::text, 'answer'::text, 'delivery'::text]))),
    CONSTRAINT runs_state_check CHECK ((state = ANY (ARRAY['queued'::text, 'running'::text, 'finished'::text, 'parked'::text, 'stopped'::text, 'failed'::text])))
);
--
-- Name: is_held_back(public.runs); Type: FUNCTION; Schema: public; Owner: -
--
CREATE FUNCTION public.is_held_back(run public.runs) RETURNS boolean
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    IF run.state <> 'queued' OR run.kind <> 'message' OR run.stop_requested THEN
        RETURN false;
    END IF;
    RETURN (SELECT holds_messages FROM threads WHERE id = run.thread_id);
END $$;
--
-- Name: lock_all_twins(); Type: FUNCTION; Schema: public; Owner: -
--
CREATE FUNCTION public.lock_all_twins() RETURNS void
    LANGUAGE sql
    RETURN pg_advisory_xact_lock(hashtextextended('all twins'::text, (0)::bigint));
--
-- Name: note_knowledge_change(); Type: FUNCTION; Schema: public; Owner: -
--
CREATE FUNCTION public.note_knowledge_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM pg_advisory_xact_lock(hashtextextended('knowledge changes', 0));
    INSERT INTO knowledge_changes (id) VALUES (coalesce(NEW.id, OLD.id))
    ON CONFLICT (id) DO UPDATE SET number = excluded.number;
    PERFORM pg_notify('akcept', 'knowledge ');
    RETURN NULL;
END $$;
--
-- Name: operation_twins(bytea, bytea, timestamp with time zone); Type: FUNCTION; Schema: public; Owner: -
--
CREATE FUNCTION public.operation_twins(twin_hash bytea, origin_hash bytea, since timestamp with time zone) RETURNS TABLE(id uuid, number bigint, state text, same_origin boolean)
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM pg_advisory_xact_lock_shared(hashtextextended('all twins', 0)),
        pg_advisory_xact_lock(hashtextextended(encode(origin_hash, 'hex'), 0));
    PERFORM pg_advisory_xact_lock(hashtextextended(encode(twin_hash, 'hex'), 0));
    RETURN QUERY
        (SELECT o.id, o.number, o.state, true FROM operations o WHERE o.origin = origin_hash)
        UNION ALL
        (SELECT o.id, o.number, o.state, false FROM operations o
         WHERE o.twin = twin_hash AND o.state IN ('pending', 'approved', 'executing', 'unknown'))
        UNION ALL
        (SELECT o.id, o.number, o.state, false FROM operations o
         WHERE o.twin = twin_hash AND o.changed_at > since AND (o.state = 'succeeded' OR o.contradicted)
         ORDER BY o.changed_at DESC LIMIT 1);
END $$;
--
-- Name: operations_move_forward(); Type: FUNCTION; Schema: public; Owner: -
--
CREATE FUNCTION public.operations_move_forward() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF TG_OP = 'INSERT' THEN
        IF NEW.state <> 'pending' THEN
            RAISE check_violation USING MESSAGE = 'an operation starts as pending';
        END IF;
        RETURN NEW;
    END IF;
    -- Whoever writes names the version that they read, so a writer that holds no lock cannot undo another's work.
    IF NEW.version <> OLD.version + 1 THEN
        RAISE serialization_failure USING MESSAGE = 'the operation has changed since it was read';
    END IF;
    IF (NEW.id, NEW.number, NEW.tool, NEW.requester_id, NEW.origin)
        <> (OLD.id, OLD.number, OLD.tool, OLD.requester_id, OLD.origin)
        OR (NEW.revision <> OLD.revision AND (OLD.state <> 'pending' OR NEW.revision <> OLD.revision + 1))
    THEN
        RAISE check_violation USING MESSAGE = 'this part of an operation cannot change';
    END IF;
    IF NEW.state <> OLD.state AND NOT (
        CASE OLD.state
            WHEN 'pending' THEN NEW.state IN ('approved', 'rejected', 'expired', 'withdrawn')
            WHEN 'approved' THEN NEW.state IN ('executing', 'blocked', 'expired', 'withdrawn')
            WHEN 'executing' THEN NEW.state IN ('succeeded', 'failed', 'unknown')
            WHEN 'unknown' THEN NEW.state IN ('succeeded', 'failed')
            ELSE false
        END
        -- A restored database has forgotten what was sent after its backup.
        OR (OLD.state IN ('pending', 'approved') AND NEW.state = 'unknown'
            AND current_setting('akcept.restored', true) IS NOT DISTINCT FROM 'on')
    ) THEN
        RAISE check_violation USING MESSAGE = format('an operation cannot go from %s to %s', OLD.state, NEW.state);
    END IF;
    IF NEW.state = 'executing' THEN
        NEW.sending_since = clock_timestamp();
    END IF;
    RETURN NEW;
END $$;
--
-- Name: process_is_alive(uuid); Type: FUNCTION; Schema: public; Owner: -
--
CREATE FUNCTION public.process_is_alive(process uuid) RETURNS boolean
    LANGUAGE sql STABLE
    AS $$
    SELECT EXISTS (
        SELECT FROM processes
        WHERE id = process AND greatest(seen_at, pg_postmaster_start_time()) + patience > now()
    )
$$;
--
-- Name: procrastinate_cancel_job_v1(bigint, boolean, boolean); Type: FUNCTION; Schema: public; Owner: -
--
CREATE FUNCTION public.procrastinate_cancel_job_v1(job_id bigint, abort boolean, delete_job boolean) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
BEGIN
    IF delete_job THEN
        DELETE FROM procrastinate_jobs
        WHERE id = job_id AND status = 'todo'
        RETURNING id INTO _job_id;
    END IF;
    IF _job_id IS NULL THEN
        IF abort THEN
            UPDATE procrastinate_jobs
            SET abort_requested = true,
                status = CASE status
                    WHEN 'todo' THEN 'cancelled'::procrastinate_job_status ELSE status
                END
            WHERE id = job_id AND status IN ('todo', 'doing')
            RETURNING id INTO _job_id;
        ELSE
            UPDATE procrastinate_jobs
            SET status = 'cancelled'::procrastinate_job_status
            WHERE id = job_id AND status = 'todo'
            RETURNING id INTO _job_id;
        END IF;
    END IF;
    RETURN _job_id;
END;
$$;
--
-- Name: procrastinate_defer_jobs_v2(public.procrastinate_job_to_defer_v2[]); Type: FUNCTION; Schema: public; Owner: -
--
CREATE FUNCTION public.procrastinate_defer_jobs_v2(jobs public.procrastinate_job_to_defer_v2[]) RETURNS bigint[]
    LANGUAGE plpgsql
    AS $$
DECLARE
    job_ids bigint[];
BEGIN
    WITH inserted_jobs AS (
        INSERT INTO procrastinate_jobs (queue_name, task_name, priority, lock, lock_mode, queueing_lock, args, scheduled_at)
        SELECT (job).queue_name,
               (job).task_name,
               (job).priority,
               (job).lock,
               COALESCE((job).lock_mode, 'ordered'),
               (job).queueing_lock,
               (job).args,
               (job).scheduled_at
        FROM unnest(jobs) AS job
        RETURNING id
    )
    SELECT array_agg(id) FROM inserted_jobs INTO job_ids;
    RETURN job_ids;
END;
$$;
--
-- Name: procrastinate_defer_periodic_job_v3(character varying, character varying, public.procrastinate_lock_mode, character varying, character varying, integer, character varying, bigint, jsonb); Type: FUNCTION; Schema: public; Owner: -
--
CREATE FUNCTION public.procrastinate_defer_periodic_job_v3(_queue_name character varying, _lock character varying, _lock_mode public.procrastinate_lock_mode, _queueing_lock character varying, _task_name character varying, _priority integer, _periodic_id character varying, _defer_timestamp bigint, _args jsonb) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
DECLARE
	_job_id bigint;
	_defer_id bigint;
BEGIN
    INSERT
        INTO procrastinate_periodic_defers (task_name, periodic_id, defer_timestamp)
        VALUES (_task_name, _periodic_id, _defer_timestamp)
        ON CONFLICT DO NOTHING
        RETURNING id into _defer_id;
    IF _defer_id IS NULL THEN
        RETURN NULL;
    END IF;
    UPDATE procrastinate_periodic_defers
        SET job_id = (
            SELECT COALESCE((
                SELECT unnest(procrastinate_defer_jobs_v2(
                    ARRAY[
                        ROW(
                            _queue_name,
                            _task_name,
                            _priority,
                            _lock,
                            _queueing_lock,
                            _args,
                            NULL::timestamptz,
                            COALESCE(_lock_mode, 'ordered')
                        )
                    ]::procrastinate_job_to_defer_v2[]
                ))
            ), NULL)
        )
        WHERE id = _defer_id
        RETURNING job_id INTO _job_id;
    DELETE
        FROM procrastinate_periodic_defers
        USING (
            SELECT id
            FROM procrastinate_periodic_defers
            WHERE procrastinate_periodic_defers.task_name = _task_name
            AND procrastinate_periodic_defers.periodic_id = _periodic_id
            AND procrastinate_periodic_defers.defer_timestamp < _defer_timestamp
            ORDER BY id
            FOR UPDATE
        ) to_delete
        WHERE procrastinate_periodic_defers.id = to_delete.id;
    RETURN _job_id;
END;
$$;
--
-- Name: procrastinate_jobs; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.procrastinate_jobs (
    id bigint NOT NULL,
    queue_name character varying(128) NOT NULL,
    task_name character varying(128) NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    lock text,
    lock_mode public.procrastinate_lock_mode DEFAULT 'ordered'::public.procrastinate_lock_mode NOT NULL,
    queueing_lock text,
    args jsonb DEFAULT '{}'::jsonb NOT NULL,
    status public.procrastinate_job_status DEFAULT 'todo'::public.procrastinate_job_status NOT NULL,
    scheduled_at timestamp with time zone,
    attempts integer DEFAULT 0 NOT NULL,
    abort_requested boolean DEFAULT false NOT NULL,
    worker_id bigint,
    CONSTRAINT check_not_todo_abort_requested CHECK ((NOT ((status = 'todo'::public.procrastinate_job_status) AND (abort_requested = true))))
);
--
-- Name: procrastinate_fetch_job_v2(character varying[], bigint); Type: FUNCTION; Schema: public; Owner: -
--
CREATE FUNCTION public.procrastinate_fetch_job_v2(target_queue_names character varying[], p_worker_id bigint) RETURNS public.procrastinate_jobs
    LANGUAGE plpgsql
    AS $$
DECLARE
	found_jobs procrastinate_jobs;
BEGIN
    WITH candidate AS (
        SELECT jobs.*
            FROM procrastinate_jobs AS jobs
            WHERE
                -- reject the job if its lock has earlier or higher priority jobs.
                -- Jobs without a lock are accepted before the subquery is considered:
                -- keeping "jobs.lock IS NOT NULL" inside the subquery lets Postgres
                -- plan a nested loop that scans every other job for each NULL-lock job.
                (
                    jobs.lock IS NULL
                    OR NOT EXISTS (
                        SELECT 1
                            FROM procrastinate_jobs AS other_jobs
                            WHERE
                                other_jobs.lock = jobs.lock
                                AND (
                                    -- job with same lock is already running
                                    other_jobs.status = 'doing'
                                    OR
                                    -- job with same lock is waiting and has higher priority (or same priority but was queued first).
                                    -- A waiting 'mutex' job only counts once it is due, so a job scheduled for later steps
                                    -- aside; an 'ordered' job always counts, which keeps the jobs sharing its lock in order.
                                    -- Workers fetching as a 'mutex' job becomes due can disagree on this, as now() differs
                                    -- per transaction, and pick two jobs sharing a lock: procrastinate_jobs_lock_idx_v1
                                    -- then refuses the second one, which the caller treats as finding no job.
                                    (
                                        other_jobs.status = 'todo'
                                        AND (
                                            other_jobs.lock_mode = 'ordered'
                                            OR other_jobs.scheduled_at IS NULL
                                            OR other_jobs.scheduled_at <= now()
                                        )
                                        AND (
                                            other_jobs.priority > jobs.priority
                                            OR (
                                            other_jobs.priority = jobs.priority
                                            AND other_jobs.id < jobs.id
                                            )
                                        )
                                    )
                                )
                    )
                )
                AND jobs.status = 'todo'
                AND (target_queue_names IS NULL OR jobs.queue_name = ANY( target_queue_names ))
                AND (jobs.scheduled_at IS NULL OR jobs.scheduled_at <= now())
            ORDER BY jobs.priority DESC, jobs.id ASC LIMIT 1
            FOR UPDATE OF jobs SKIP LOCKED
    )
    UPDATE procrastinate_jobs
        SET status = 'doing', worker_id = p_worker_id
        FROM candidate
        WHERE procrastinate_jobs.id = candidate.id
        RETURNING procrastinate_jobs.* INTO found_jobs;
 RETURN found_jobs;
END;
$$;
--
-- Name: procrastinate_finish_job_v1(bigint, public.procrastinate_job_status, boolean); Type: FUNCTION; Schema: public; Owner: -
--
CREATE FUNCTION public.procrastinate_finish_job_v1(job_id bigint, end_status public.procrastinate_job_status, delete_job boolean) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
BEGIN
    IF end_status NOT IN ('succeeded', 'failed', 'aborted') THEN
        RAISE 'End status should be either "succeeded", "failed" or "aborted" (job id: %)', job_id;
    END IF;
    IF delete_job THEN
        DELETE FROM procrastinate_jobs
        WHERE id = job_id AND status IN ('todo', 'doing')
        RETURNING id INTO _job_id;
    ELSE
        UPDATE procrastinate_jobs
        SET status = end_status,
            abort_requested = false,
            attempts = CASE status
                WHEN 'doing' THEN attempts + 1 ELSE attempts
            END
        WHERE id = job_id AND status IN ('todo', 'doing')
        RETURNING id INTO _job_id;
    END IF;
    IF _job_id IS NULL THEN
        RAISE 'Job was not found or not in "doing" or "todo" status (job id: %)', job_id;
    END IF;
END;
$$;
--
-- Name: procrastinate_notify_queue_abort_job_v1(); Type: FUNCTION; Schema: public; Owner: -
--
CREATE FUNCTION public.procrastinate_notify_queue_abort_job_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    payload TEXT;
BEGIN
    SELECT json_build_object('type', 'abort_job_requested', 'job_id', NEW.id)::text INTO payload;
	PERFORM pg_notify('procrastinate_queue_v1#' || NEW.queue_name, payload);
	PERFORM pg_notify('procrastinate_any_queue_v1', payload);
	RETURN NEW;
END;
$$;
--
-- Name: procrastinate_notify_queue_job_inserted_v1(); Type: FUNCTION; Schema: public; Owner: -
--
CREATE FUNCTION public.procrastinate_notify_queue_job_inserted_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    payload TEXT;
BEGIN
    SELECT json_build_object('type', 'job_inserted', 'job_id', NEW.id)::text INTO payload;
	PERFORM pg_notify('procrastinate_queue_v1#' || NEW.queue_name, payload);
	PERFORM pg_notify('procrastinate_any_queue_v1', payload);
	RETURN NEW;
END;
$$;
--
-- Name: procrastinate_prune_stalled_workers_v1(double precision); Type: FUNCTION; Schema: public; Owner: -
--
CREATE FUNCTION public.procrastinate_prune_stalled_workers_v1(seconds_since_heartbeat double precision) RETURNS TABLE(worker_id bigint)
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN QUERY
    DELETE FROM procrastinate_workers
    WHERE last_heartbeat < NOW() - (seconds_since_heartbeat || 'SECOND')::INTERVAL
    RETURNING procrastinate_workers.id;
END;
$$;
--
-- Name: procrastinate_register_worker_v1(); Type: FUNCTION; Schema: public; Owner: -
--
CREATE FUNCTION public.procrastinate_register_worker_v1() RETURNS TABLE(worker_id bigint)
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN QUERY
    INSERT INTO procrastinate_workers DEFAULT VALUES
    RETURNING procrastinate_workers.id;
END;
$$;
--
-- Name: procrastinate_retry_job_v1(bigint, timestamp with time zone, integer, character varying, character varying); Type: FUNCTION; Schema: public; Owner: -
--
CREATE FUNCTION public.procrastinate_retry_job_v1(job_id bigint, retry_at timestamp with time zone, new_priority integer, new_queue_name character varying, new_lock character varying) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
    _abort_requested boolean;
BEGIN
    SELECT abort_requested FROM procrastinate_jobs
    WHERE id = job_id AND status = 'doing'
    FOR UPDATE
    INTO _abort_requested;
    IF _abort_requested THEN
        UPDATE procrastinate_jobs
        SET status = 'failed'::procrastinate_job_status
        WHERE id = job_id AND status = 'doing'
        RETURNING id INTO _job_id;
    ELSE
        UPDATE procrastinate_jobs
        SET status = 'todo'::procrastinate_job_status,
            attempts = attempts + 1,
            scheduled_at = retry_at,
            priority = COALESCE(new_priority, priority),
            queue_name = COALESCE(new_queue_name, queue_name),
            lock = COALESCE(new_lock, lock)
        WHERE id = job_id AND status = 'doing'
        RETURNING id INTO _job_id;
    END IF;
    IF _job_id IS NULL THEN
        RAISE 'Job was not found or not in "doing" status (job id: %)', job_id;
    END IF;
END;
$$;
--
-- Name: procrastinate_retry_job_v2(bigint, timestamp with time zone, integer, character varying, character varying); Type: FUNCTION; Schema: public; Owner: -
--
CREATE FUNCTION public.procrastinate_retry_job_v2(job_id bigint, retry_at timestamp with time zone, new_priority integer, new_queue_name character varying, new_lock character varying) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
    _abort_requested boolean;
    _current_status procrastinate_job_status;
BEGIN
    SELECT status, abort_requested FROM procrastinate_jobs
    WHERE id = job_id AND status IN ('doing', 'failed')
    FOR UPDATE
    INTO _current_status, _abort_requested;
    IF _current_status = 'doing' AND _abort_requested THEN
        UPDATE procrastinate_jobs
        SET status = 'failed'::procrastinate_job_status
        WHERE id = job_id AND status = 'doing'
        RETURNING id INTO _job_id;
    ELSE
        BEGIN
            UPDATE procrastinate_jobs
            SET status = 'todo'::procrastinate_job_status,
                attempts = attempts + 1,
                scheduled_at = retry_at,
                priority = COALESCE(new_priority, priority),
                queue_name = COALESCE(new_queue_name, queue_name),
                lock = COALESCE(new_lock, lock)
            WHERE id = job_id AND status IN ('doing', 'failed')
            RETURNING id INTO _job_id;
        EXCEPTION WHEN unique_violation THEN
            -- Another job with the same queueing lock is already waiting in "todo",
            -- and it will do the same work. A "doing" job that cannot be retried
            -- is closed as failed, otherwise it would keep its lock forever.
            -- A "failed" job holds no lock, so the error is raised as before.
            IF _current_status IS DISTINCT FROM 'doing' THEN
                RAISE;
            END IF;
            UPDATE procrastinate_jobs
            SET status = 'failed'::procrastinate_job_status,
                attempts = attempts + 1
            WHERE id = job_id AND status = 'doing'
            RETURNING id INTO _job_id;
        END;
    END IF;
    IF _job_id IS NULL THEN
        RAISE 'Job was not found or has an invalid status to retry (job id: %)', job_id;
    END IF;
END;
$$;
--
-- Name: procrastinate_trigger_abort_requested_events_procedure_v1(); Type: FUNCTION; Schema: public; Owner: -
--
CREATE FUNCTION public.procrastinate_trigger_abort_requested_events_procedure_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO procrastinate_events(job_id, type)
        VALUES (NEW.id, 'abort_requested'::procrastinate_job_event_type);
    RETURN NEW;
END;
$$;
--
-- Name: procrastinate_trigger_function_scheduled_events_v1(); Type: FUNCTION; Schema: public; Owner: -
--
CREATE FUNCTION public.procrastinate_trigger_function_scheduled_events_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO procrastinate_events(job_id, type, at)
        VALUES (NEW.id, 'scheduled'::procrastinate_job_event_type, NEW.scheduled_at);
	RETURN NEW;
END;
$$;
--
-- Name: procrastinate_trigger_function_status_events_insert_v1(); Type: FUNCTION; Schema: public; Owner: -
--
CREATE FUNCTION public.procrastinate_trigger_function_status_events_insert_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO procrastinate_events(job_id, type)
        VALUES (NEW.id, 'deferred'::procrastinate_job_event_type);
	RETURN NEW;
END;
$$;
--
-- Name: procrastinate_trigger_function_status_events_update_v1(); Type: FUNCTION; Schema: public; Owner: -
--
CREATE FUNCTION public.procrastinate_trigger_function_status_events_update_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    WITH t AS (
        SELECT CASE
            WHEN OLD.status = 'todo'::procrastinate_job_status
                AND NEW.status = 'doing'::procrastinate_job_status
                THEN 'started'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'todo'::procrastinate_job_status
                THEN 'deferred_for_retry'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'failed'::procrastinate_job_status
                THEN 'failed'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'succeeded'::procrastinate_job_status
                THEN 'succeeded'::procrastinate_job_event_type
            WHEN OLD.status = 'todo'::procrastinate_job_status
                AND (
                    NEW.status = 'cancelled'::procrastinate_job_status
                    OR NEW.status = 'failed'::procrastinate_job_status
                    OR NEW.status = 'succeeded'::procrastinate_job_status
                )
                THEN 'cancelled'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'aborted'::procrastinate_job_status
                THEN 'aborted'::procrastinate_job_event_type
            WHEN OLD.status = 'failed'::procrastinate_job_status
                AND NEW.status = 'todo'::procrastinate_job_status
                THEN 'retried'::procrastinate_job_event_type
            ELSE NULL
        END as event_type
    )
    INSERT INTO procrastinate_events(job_id, type)
        SELECT NEW.id, t.event_type
        FROM t
        WHERE t.event_type IS NOT NULL;
	RETURN NEW;
END;
$$;
--
-- Name: procrastinate_unlink_periodic_defers_v1(); Type: FUNCTION; Schema: public; Owner: -
--
CREATE FUNCTION public.procrastinate_unlink_periodic_defers_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE procrastinate_periodic_defers
    SET job_id = NULL
    WHERE job_id = OLD.id;
    RETURN OLD;
END;
$$;
--
-- Name: procrastinate_unregister_worker_v1(bigint); Type: FUNCTION; Schema: public; Owner: -
--
CREATE FUNCTION public.procrastinate_unregister_worker_v1(worker_id bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM procrastinate_workers
    WHERE id = worker_id;
END;
$$;
--
-- Name: procrastinate_update_heartbeat_v1(bigint); Type: FUNCTION; Schema: public; Owner: -
--
CREATE FUNCTION public.procrastinate_update_heartbeat_v1(worker_id bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE procrastinate_workers
    SET last_heartbeat = NOW()
    WHERE id = worker_id;
END;
$$;
--
-- Name: queue_delivery(uuid, uuid, bytea, uuid[], text[], bytea[]); Type: FUNCTION; Schema: public; Owner: -
--
CREATE FUNCTION public.queue_delivery(thread uuid, run uuid, run_input bytea, ids uuid[], kinds text[], bodies bytea[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO runs (id, thread_id, after_event, kind, state, input)
    SELECT run, id, last_event, 'delivery', 'queued', run_input FROM threads WHERE id = thread FOR NO KEY UPDATE
    ON CONFLICT (id) DO NOTHING;
    IF FOUND THEN
        PERFORM append_events(thread, run, ids, kinds, bodies);
    END IF;
END $$;
--
-- Name: read_checkpoint(text, text, text); Type: FUNCTION; Schema: public; Owner: -
--
CREATE FUNCTION public.read_checkpoint(thread text, namespace text, wanted text, OUT checkpoint_id text, OUT parent_checkpoint_id text, OUT checkpoint bytea, OUT write_tasks text[], OUT write_channels text[], OUT write_values bytea[]) RETURNS record
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    SELECT c.checkpoint_id, c.parent_checkpoint_id, b.blob, w.tasks, w.channels, w.blobs
    INTO checkpoint_id, parent_checkpoint_id, checkpoint, write_tasks, write_channels, write_values
    FROM checkpoints c
    LEFT JOIN checkpoint_blobs b ON (b.thread_id, b.checkpoint_ns, b.channel, b.version, b.type)
        = (thread, namespace, 'sealed', c.checkpoint #>> '{channel_versions,sealed}', 'sealed'),
    LATERAL (
        SELECT array_agg(task_id) AS tasks, array_agg(channel) AS channels,
            array_agg(CASE type WHEN 'sealed' THEN blob ELSE '' END) AS blobs
        FROM (
            SELECT * FROM checkpoint_writes w
            WHERE (w.thread_id, w.checkpoint_ns, w.checkpoint_id) = (thread, namespace, c.checkpoint_id)
            ORDER BY task_path COLLATE "C", task_id COLLATE "C", idx
        ) AS ordered
    ) AS w
    WHERE (c.thread_id, c.checkpoint_ns) = (thread, namespace) AND c.checkpoint_id = coalesce(wanted, (
        SELECT max(newest.checkpoint_id) FROM checkpoints newest
        WHERE (newest.thread_id, newest.checkpoint_ns) = (thread, namespace)
    ));
END $$;
--
-- Name: require_unretired(uuid); Type: FUNCTION; Schema: public; Owner: -
--
CREATE FUNCTION public.require_unretired(wanted uuid) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF EXISTS (SELECT FROM retired_ids WHERE hash = sha256(uuid_send(wanted))) THEN
        RAISE unique_violation;
    END IF;
END $$;
--
-- Name: retire_ids(); Type: FUNCTION; Schema: public; Owner: -
--
CREATE FUNCTION public.retire_ids() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO retired_ids SELECT sha256(uuid_send(id)) FROM gone ON CONFLICT DO NOTHING;
    RETURN NULL;
END $$;
--
-- Name: unlinked_audit_entries(integer); Type: FUNCTION; Schema: public; Owner: -
--
CREATE FUNCTION public.unlinked_audit_entries(most integer, OUT ids uuid[], OUT macs bytea[]) RETURNS record
    LANGUAGE plpgsql STABLE
    SET enable_bitmapscan TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    SELECT array_agg(id ORDER BY id), array_agg(mac ORDER BY id) INTO ids, macs
    FROM (SELECT id, mac FROM audit_entries WHERE position IS NULL ORDER BY id LIMIT most) AS batch;
END $$;
--
-- Name: accepted_copy; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.accepted_copy (
    id uuid
);
--
-- Name: account_changes; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.account_changes (
    id uuid NOT NULL,
    author_id uuid NOT NULL,
    person_id uuid NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    change bytea NOT NULL
);
--
-- Name: attachments; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.attachments (
    id uuid NOT NULL,
    thread_id uuid NOT NULL,
    facts bytea NOT NULL,
    passages bytea NOT NULL,
    postings bytea NOT NULL,
    file bytea NOT NULL
);
ALTER TABLE ONLY public.attachments ALTER COLUMN file SET STORAGE EXTERNAL;
--
-- Name: audit_deliveries; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.audit_deliveries (
    destination text NOT NULL,
    "position" bigint DEFAULT 0 NOT NULL,
    mac bytea DEFAULT '\x'::bytea NOT NULL,
    sender uuid
);
--
-- Name: audit_entries; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.audit_entries (
    id uuid NOT NULL,
    at timestamp with time zone NOT NULL,
    action text NOT NULL COLLATE pg_catalog."C",
    actor uuid,
    operation uuid,
    subject uuid,
    facts json NOT NULL,
    details bytea,
    mac bytea NOT NULL,
    "position" bigint,
    link bytea
)
WITH (autovacuum_vacuum_scale_factor='0.01', autovacuum_vacuum_threshold='10000');
--
-- Name: audit_head; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.audit_head (
    single boolean DEFAULT true NOT NULL,
    "position" bigint NOT NULL,
    link bytea NOT NULL,
    mac bytea NOT NULL,
    CONSTRAINT audit_head_single_check CHECK (single)
);
--
-- Name: checkpoint_blobs; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.checkpoint_blobs (
    thread_id text NOT NULL,
    checkpoint_ns text DEFAULT ''::text NOT NULL,
    channel text NOT NULL,
    version text NOT NULL,
    type text NOT NULL,
    blob bytea
);
ALTER TABLE ONLY public.checkpoint_blobs ALTER COLUMN blob SET STORAGE EXTERNAL;
--
-- Name: checkpoint_pruning; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.checkpoint_pruning (
    only_row boolean DEFAULT true NOT NULL,
    run_created_at timestamp with time zone NOT NULL,
    run_id uuid NOT NULL,
    CONSTRAINT checkpoint_pruning_only_row_check CHECK (only_row)
);
--
-- Name: checkpoint_writes; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.checkpoint_writes (
    thread_id text NOT NULL,
    checkpoint_ns text DEFAULT ''::text NOT NULL,
    checkpoint_id text NOT NULL,
    task_id text NOT NULL,
    idx integer NOT NULL,
    channel text NOT NULL,
    type text,
    blob bytea NOT NULL,
    task_path text DEFAULT ''::text NOT NULL
);
ALTER TABLE ONLY public.checkpoint_writes ALTER COLUMN blob SET STORAGE EXTERNAL;
--
-- Name: checkpoints; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.checkpoints (
    thread_id text NOT NULL,
    checkpoint_ns text DEFAULT ''::text NOT NULL,
    checkpoint_id text NOT NULL,
    parent_checkpoint_id text,
    type text,
    checkpoint jsonb NOT NULL,
    metadata jsonb DEFAULT '{}'::jsonb NOT NULL
);
--
-- Name: collections; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.collections (
    id uuid NOT NULL,
    owner_id uuid,
    name_mark bytea NOT NULL,
    facts bytea NOT NULL
);
--
-- Name: credentials; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.credentials (
    id uuid NOT NULL,
    secret_hash bytea NOT NULL,
    person_id uuid NOT NULL,
    kind text NOT NULL,
    level text NOT NULL,
    label bytea NOT NULL,
    created_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    seen_at timestamp with time zone NOT NULL,
    mac bytea NOT NULL,
    CONSTRAINT credentials_kind_check CHECK ((kind = ANY (ARRAY['session'::text, 'token'::text]))),
    CONSTRAINT credentials_level_check CHECK ((level = ANY (ARRAY['read'::text, 'operate'::text, 'transfer'::text])))
);
--
-- Name: data_keys; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.data_keys (
    id uuid NOT NULL,
    purpose text NOT NULL,
    owner_id uuid,
    keyring_key text NOT NULL,
    wrapped bytea NOT NULL
);
--
-- Name: decisions; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.decisions (
    operation_id uuid NOT NULL,
    person_id uuid NOT NULL,
    verdict text NOT NULL,
    decided_at timestamp with time zone NOT NULL,
    mac bytea NOT NULL,
    sealed bytea NOT NULL
);
--
-- Name: delegations; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.delegations (
    id uuid NOT NULL,
    delegator_id uuid NOT NULL,
    delegate_id uuid NOT NULL,
    roles text[] NOT NULL,
    starts_at timestamp with time zone NOT NULL,
    ends_at timestamp with time zone NOT NULL,
    mac bytea NOT NULL,
    CONSTRAINT delegations_check CHECK ((delegate_id <> delegator_id)),
    CONSTRAINT delegations_check1 CHECK ((ends_at > starts_at))
);
--
-- Name: document_files; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.document_files (
    document_id uuid NOT NULL,
    sealed bytea NOT NULL
);
ALTER TABLE ONLY public.document_files ALTER COLUMN sealed SET STORAGE EXTERNAL;
--
-- Name: documents; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.documents (
    id uuid NOT NULL,
    collection_id uuid NOT NULL,
    name_mark bytea NOT NULL,
    facts bytea NOT NULL,
    postings bytea,
    vectors bytea,
    embedded_with text,
    embed_after timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE ONLY public.documents ALTER COLUMN postings SET STORAGE EXTERNAL;
ALTER TABLE ONLY public.documents ALTER COLUMN vectors SET STORAGE EXTERNAL;
--
-- Name: enclosures; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.enclosures (
    operation_id uuid NOT NULL,
    id uuid NOT NULL,
    file bytea NOT NULL
);
ALTER TABLE ONLY public.enclosures ALTER COLUMN file SET STORAGE EXTERNAL;
--
-- Name: erasures; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.erasures (
    person_id uuid NOT NULL,
    number bigint NOT NULL,
    key_id uuid NOT NULL,
    state text NOT NULL,
    finished_at timestamp with time zone,
    sealed bytea NOT NULL,
    CONSTRAINT erasures_state_check CHECK ((state = ANY (ARRAY['requested'::text, 'erasing'::text, 'done'::text])))
);
--
-- Name: erasures_number_seq; Type: SEQUENCE; Schema: public; Owner: -
--
ALTER TABLE public.erasures ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.erasures_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
--
-- Name: events; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.events (
    thread_id uuid NOT NULL,
    seq bigint NOT NULL,
    id uuid NOT NULL,
    run_id uuid,
    kind text NOT NULL,
    sealed bytea NOT NULL,
    replaced boolean DEFAULT false NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
--
-- Name: feedback; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.feedback (
    thread_id uuid NOT NULL,
    message_id uuid NOT NULL,
    helpful boolean NOT NULL,
    comment bytea,
    given_at timestamp with time zone NOT NULL,
    shared boolean DEFAULT false NOT NULL
);
--
-- Name: idempotent_replies; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.idempotent_replies (
    key_mark bytea NOT NULL,
    person_id uuid NOT NULL,
    process_id uuid,
    expires_at timestamp with time zone NOT NULL,
    reply bytea
);
--
-- Name: keyring_holders; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.keyring_holders (
    process uuid NOT NULL,
    host text NOT NULL,
    keys text[] NOT NULL,
    wraps_with text NOT NULL,
    problem text
);
--
-- Name: keyring_keys; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.keyring_keys (
    name text NOT NULL,
    activated_at timestamp with time zone DEFAULT now() NOT NULL,
    retired_at timestamp with time zone
);
--
-- Name: knowledge_changes; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.knowledge_changes (
    id uuid NOT NULL,
    number bigint NOT NULL
);
--
-- Name: knowledge_changes_number_seq; Type: SEQUENCE; Schema: public; Owner: -
--
ALTER TABLE public.knowledge_changes ALTER COLUMN number ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.knowledge_changes_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
--
-- Name: known_payees; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.known_payees (
    hash bytea NOT NULL
);
--
-- Name: legal_holds; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.legal_holds (
    person_id uuid NOT NULL,
    sealed bytea NOT NULL
);
--
-- Name: limit_tallies; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.limit_tallies (
    scope bigint NOT NULL,
    span interval NOT NULL,
    since timestamp with time zone NOT NULL,
    sealed bytea NOT NULL
)
WITH (fillfactor='50');
--
-- Name: memories; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.memories (
    person_id uuid NOT NULL,
    mark bytea NOT NULL,
    sealed bytea NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL
);
--
-- Name: message_counts; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.message_counts (
    person_id uuid NOT NULL,
    began timestamp with time zone NOT NULL,
    messages integer NOT NULL
)
WITH (fillfactor='50');
--
-- Name: notices; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.notices (
    operation_id uuid NOT NULL,
    kind text NOT NULL,
    occasion text NOT NULL,
    channel text NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    due_at timestamp with time zone NOT NULL,
    try_at timestamp with time zone,
    attempts integer DEFAULT 0 NOT NULL,
    sender uuid,
    settled uuid[] DEFAULT '{}'::uuid[] NOT NULL
);
--
-- Name: operation_numbers; Type: SEQUENCE; Schema: public; Owner: -
--
CREATE SEQUENCE public.operation_numbers
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
--
-- Name: operation_revisions; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.operation_revisions (
    operation_id uuid NOT NULL,
    revision integer NOT NULL,
    sealed bytea NOT NULL
);
--
-- Name: operations; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.operations (
    id uuid NOT NULL,
    number bigint NOT NULL,
    version integer NOT NULL,
    revision integer NOT NULL,
    state text NOT NULL,
    shortfall text,
    contradicted boolean DEFAULT false NOT NULL,
    tool text NOT NULL,
    requester_id uuid NOT NULL,
    thread_id uuid,
    batch_id uuid,
    origin bytea NOT NULL,
    twin bytea NOT NULL,
    policy_version text NOT NULL,
    places text[] NOT NULL,
    awaiting text[] NOT NULL,
    signers uuid[] NOT NULL,
    created_at timestamp with time zone NOT NULL,
    changed_at timestamp with time zone NOT NULL,
    deadline timestamp with time zone,
    sender uuid,
    sending_since timestamp with time zone,
    progress bytea NOT NULL
);
--
-- Name: passages; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.passages (
    document_id uuid NOT NULL,
    number integer NOT NULL,
    sealed bytea NOT NULL
)
WITH (toast_tuple_target='8000');
ALTER TABLE ONLY public.passages ALTER COLUMN sealed SET STORAGE EXTERNAL;
--
-- Name: people; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.people (
    id uuid NOT NULL,
    number bigint NOT NULL,
    login bytea,
    name_mark bytea,
    roles text[] NOT NULL,
    disabled boolean NOT NULL,
    profile bytea
);
--
-- Name: people_number_seq; Type: SEQUENCE; Schema: public; Owner: -
--
ALTER TABLE public.people ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.people_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
--
-- Name: policy_versions; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.policy_versions (
    version text NOT NULL,
    activated_at timestamp with time zone,
    sealed bytea NOT NULL
);
--
-- Name: processes; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.processes (
    id uuid NOT NULL,
    seen_at timestamp with time zone NOT NULL,
    patience interval NOT NULL,
    client_name text
);
--
-- Name: procrastinate_events; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.procrastinate_events (
    id bigint NOT NULL,
    job_id bigint NOT NULL,
    type public.procrastinate_job_event_type,
    at timestamp with time zone DEFAULT now()
);
--
-- Name: procrastinate_events_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--
CREATE SEQUENCE public.procrastinate_events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
--
-- Name: procrastinate_events_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--
ALTER SEQUENCE public.procrastinate_events_id_seq OWNED BY public.procrastinate_events.id;
--
-- Name: procrastinate_jobs_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--
CREATE SEQUENCE public.procrastinate_jobs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
--
-- Name: procrastinate_jobs_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--
ALTER SEQUENCE public.procrastinate_jobs_id_seq OWNED BY public.procrastinate_jobs.id;
--
-- Name: procrastinate_periodic_defers; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.procrastinate_periodic_defers (
    id bigint NOT NULL,
    task_name character varying(128) NOT NULL,
    defer_timestamp bigint,
    job_id bigint,
    periodic_id character varying(128) DEFAULT ''::character varying NOT NULL
);
--
-- Name: procrastinate_periodic_defers_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--
CREATE SEQUENCE public.procrastinate_periodic_defers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
--
-- Name: procrastinate_periodic_defers_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--
ALTER SEQUENCE public.procrastinate_periodic_defers_id_seq OWNED BY public.procrastinate_periodic_defers.id;
--
-- Name: procrastinate_workers; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.procrastinate_workers (
    id bigint NOT NULL,
    last_heartbeat timestamp with time zone DEFAULT now() NOT NULL
);
--
-- Name: procrastinate_workers_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--
ALTER TABLE public.procrastinate_workers ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.procrastinate_workers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
--
-- Name: reservations; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.reservations (
    operation_id uuid NOT NULL,
    scope bigint NOT NULL,
    counts_from timestamp with time zone DEFAULT 'infinity'::timestamp with time zone NOT NULL,
    sealed bytea NOT NULL
);
--
-- Name: retired_ids; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.retired_ids (
    hash bytea NOT NULL
);
--
-- Name: schedules; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.schedules (
    id uuid NOT NULL,
    owner_id uuid NOT NULL,
    next_at timestamp with time zone,
    changed_at timestamp with time zone DEFAULT now() NOT NULL,
    sealed bytea NOT NULL
);
--
-- Name: schema_version; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.schema_version (
    version integer NOT NULL
);
--
-- Name: second_factor_failures; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.second_factor_failures (
    person_id uuid NOT NULL,
    failures integer NOT NULL
);
--
-- Name: second_factors; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.second_factors (
    person_id uuid NOT NULL,
    state bytea NOT NULL
);
--
-- Name: sign_in_failures; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.sign_in_failures (
    login bytea NOT NULL,
    failures integer NOT NULL,
    until timestamp with time zone NOT NULL
);
--
-- Name: stop_switch; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.stop_switch (
    only_row boolean DEFAULT true NOT NULL,
    sealed bytea NOT NULL,
    CONSTRAINT stop_switch_only_row_check CHECK (only_row)
);
--
-- Name: this_copy; Type: MATERIALIZED VIEW; Schema: public; Owner: -
--
CREATE MATERIALIZED VIEW public.this_copy AS
 SELECT gen_random_uuid() AS id
  WITH NO DATA;
--
-- Name: thread_rejections; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.thread_rejections (
    thread_id uuid NOT NULL,
    operation_id uuid NOT NULL,
    at timestamp with time zone DEFAULT now() NOT NULL
);
--
-- Name: threads; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.threads (
    id uuid NOT NULL,
    owner_id uuid NOT NULL,
    assistant text NOT NULL,
    title bytea,
    labels bytea,
    memo bytea,
    holds_messages boolean DEFAULT false NOT NULL,
    fence bigint DEFAULT 0 NOT NULL,
    last_event bigint DEFAULT 0 NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL
)
WITH (fillfactor='70');
--
-- Name: token_usage; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.token_usage (
    day date NOT NULL,
    spender text NOT NULL,
    tokens bigint NOT NULL
)
WITH (fillfactor='70');
--
-- Name: tool_pins; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.tool_pins (
    tool text NOT NULL,
    pin bytea NOT NULL
);
--
-- Name: traces; Type: TABLE; Schema: public; Owner: -
--
CREATE TABLE public.traces (
    run_id uuid NOT NULL,
    thread_id uuid NOT NULL,
    started_at timestamp with time zone NOT NULL,
    sealed bytea NOT NULL
);
--
-- Name: procrastinate_events id; Type: DEFAULT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.procrastinate_events ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_events_id_seq'::regclass);
--
-- Name: procrastinate_jobs id; Type: DEFAULT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.procrastinate_jobs ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_jobs_id_seq'::regclass);
--
-- Name: procrastinate_periodic_defers id; Type: DEFAULT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.procrastinate_periodic_defers ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_periodic_defers_id_seq'::regclass);
--
-- Data for Name: accepted_copy; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.accepted_copy VALUES ('88a401dc-251c-47aa-a183-f06b28be7a9b');
--
-- Data for Name: account_changes; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: attachments; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: audit_deliveries; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: audit_entries; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.audit_entries VALUES ('01a2f4cb-3a2a-7a54-9918-405d8cc62b32', '2027-01-08 10:14:49.130661+00', 'tool.pinned', NULL, NULL, NULL, '{"tools":["till.pay"]}', NULL, '\xf3a5efbbb8c8d76fb93b3063fa37e8c95691af8a9d47eff84855210d2337d6bd', 1, '\xdfa848c76e19f82d107b06a5428673b8f3b79e631e7a33fe8c2e6f1d082f4c58');
INSERT INTO public.audit_entries VALUES ('01a2f4cb-3a3d-786c-91d2-1d1f7619834c', '2027-01-08 10:14:49.149539+00', 'policy.activated', NULL, NULL, NULL, '{"version":"e2aeb989b85b65f2","previous":null}', NULL, '\x498c83d5233e28f80e5d47681becfb6e6a98201c37f5077923b5fe05743e8060', 2, '\xa52d0762c92577c8b70d657bc0560b0560c1f751cd733519c19c86148e75d6f9');
INSERT INTO public.audit_entries VALUES ('01a2f4cb-3aac-766c-9659-099aaba6818e', '2027-01-08 10:14:49.260411+00', 'person.added', NULL, NULL, '66313337-b132-4ce3-8449-63546159849c', '{"confirmed_by":null,"roles_added":["employee"],"roles_removed":[],"groups_changed":false,"password_set":true,"disabled":false}', '\x0166313337b1324ce3844963546159849c0dbbe9a8b5b5953c867d67d0fc61e423896ae88aa5a5a23e73c3636a42b4b9f9b2ea029338af36ea50328b1e6c8351357b7bcde121a6c17a1054d23ebdd01a4fa2054ff6', '\xfbc1d09d52deecb4d3faacb716e8c9f07a0e7f71fcc4b7eed64aa282bd06e003', 3, '\x27eebb02d05223e2bf7091c0071c1b8491aff1b783037ee4edc05873a800a45e');
INSERT INTO public.audit_entries VALUES ('01a2f4cb-3aef-78b0-a659-60a7eb54827f', '2027-01-08 10:14:49.327556+00', 'person.added', NULL, NULL, '03442196-7318-4b1a-9953-a1b254a928f5', '{"confirmed_by":null,"roles_added":["operator"],"roles_removed":[],"groups_changed":false,"password_set":true,"disabled":false}', '\x010344219673184b1a9953a1b254a928f53e479b1cd7192c5b749030fce6d2c0d74a6f334e78ad16b307b61cfde69d9491e027b80a3826406d00a1f1d1191d176f4a212b35ac60f646f7de0d5bcdd040b703d33046', '\x3a26bceff1d2d0999d5f386e8e1330d5635e65311f39bf936b108b4bea37b3aa', 4, '\x7c614eabfca5b05f19c8b3a047599722705c73d69d40104e8094fa3a57e14914');
INSERT INTO public.audit_entries VALUES ('01a2f4cb-3af4-7328-9437-3ae2cc829d2d', '2027-01-08 10:14:49.332202+00', 'collection.created', '66313337-b132-4ce3-8449-63546159849c', NULL, NULL, '{"collection":"bd8db931-ef8f-4411-84fb-c884a8427c59"}', NULL, '\x16d390f3a6de912ec96ca5e67cf7f33eeec8272e1bbe1b9e04a9ea93d3b2c76a', 5, '\xb37b67a485d7876d3e44dc7282570fcfc5e80795303369e8a3a55b3f5cbe91a5');
INSERT INTO public.audit_entries VALUES ('01a2f4cb-3ccd-7358-8f3d-35b55137cee1', '2027-01-08 10:14:49.805214+00', 'documents.stored', '66313337-b132-4ce3-8449-63546159849c', NULL, NULL, '{"collection":"bd8db931-ef8f-4411-84fb-c884a8427c59","documents":["61e4ed90-2fd7-42d1-980e-3519b29b25d7"]}', NULL, '\xf74f9a52c84d544c23c2b7f3ca07551a0cf56e3832b12485d763200e880f23d1', 6, '\x16a21bc0c4da7cb8eca9d54ece2fd2db418c7da509e3ea4722db6c65e506bf6f');
INSERT INTO public.audit_entries VALUES ('01a2f4cb-3d57-7f34-9ef7-10afdda14b92', '2027-01-08 10:14:49.943973+00', 'operation.proposed', '66313337-b132-4ce3-8449-63546159849c', 'c8d78b6f-9576-4c07-aa9e-1bb0e10c82e5', '66313337-b132-4ce3-8449-63546159849c', '{"number":1,"tool":"till.pay","state":"pending","revision":1,"model":"GigaChat-2-Max:stand-in","prompt":"32b36bdd0842","channel":"chat","digest":"a0133adecd7e6d56a9584d8bcdb07ba113a6a7296a86bf6028a51aa975117c24","policy_version":"e2aeb989b85b65f2","places":["requester","operator"],"thread":"b3d2b552-5e73-40a5-b0ed-848625315d77"}', '\x01c8d78b6f95764c07aa9e1bb0e10c82e53c69f707427095b27ef27bca959697a844a05804b657f7975abb0f1a4a1c567a7aa1c42702a03e9c34b92c5d98c26b9185d09cf9e58434a54de30ddaff59b0e9feb60e3f3a97835345fdba318075675bcbf870a834452092771f1e4ce7133fe0def044a3ea1686a704de5782f9ca877643fbb5e0b4397a924f8b37f74126f02028ce244d1c19946314fab07232786d56ba086d1295459943d159f3e9663e40d850b96384dd72d0770a6869944389523c17c852402c8914e1bb716944a2563f793338da68f3db080082e1c95249af09db4bca61b67f531ccf5ef15192dc9a78c34af3a0504fb3b1db7522ef3aa36b1fa3d8d6010cc8eccec7967688f44180cd27b9c9b3a6d30f590db545d2cd058e621fdf6d1a5247aed88c497569f8b8e2d4088bf38d8c86522d313a7ff0703b8e33cf36f6ceef8092fa2b1d282152b90f211b9b18cc3b7bea15fbedf384287a58e57c0acb5aa2e17eaf809c8ec80fc1c0991bd442b56a5852da0f40d46bc22210b055da22f2db539cce9dc4c8ac59dfb9e20ebe128d16fd394956ded823da66b5fc5135a65fce77d7ea5ca5ec199c379dfe8e994bef0927ace843bdc6b1df2c7221eb2b52e6e3617c4a756937f79cf6736aa1b9bac8f098170cc9c0b83d4a70edb5cda2ebca24f8ee7a3b3c6019c4353d84f1e3cd5668f8144459fe6a88d9384e7974bb20f99a31fcb2cdbb86816a83758f64901aab3f6457bea0909ee537adc10e720fad72b50173704d7c00935bba7264ddcf37f91ace34207b05612bffe8db62e5eb6cbb58d15561cace180c1deaa6c25eee781ddbae57e61266ef97e20507e7f3bddaf063', '\xc49502336b4c217343cfe85486d613cbd800f66f5ecad4e5a2ff8d6b7b9f08ec', 7, '\x1fcb1d28b79913494d468ef0579912fae329e26ebbf6df07766751b7399a9f4e');
INSERT INTO public.audit_entries VALUES ('01a2f4cb-3d6b-78cc-8f01-26b5a93f03c1', '2027-01-08 10:14:49.963563+00', 'operation.signed', '66313337-b132-4ce3-8449-63546159849c', 'c8d78b6f-9576-4c07-aa9e-1bb0e10c82e5', '66313337-b132-4ce3-8449-63546159849c', '{"number":1,"tool":"till.pay","state":"pending","revision":1,"digest":"a0133adecd7e6d56a9584d8bcdb07ba113a6a7296a86bf6028a51aa975117c24","signature":"96aefb041f511a96835686e0a7b10a8c24ccaf2cfe2a1302eed2feef3199081f","place":"requester","on_behalf_of":null,"consents":[],"second_factor":false}', NULL, '\xa5a30a78778a42d4511d083afe2b5bd3d9f1582a9cc3092714ecf8d97ae80b6e', 8, '\xf98d7b121e198b39f4a95fc6f308f0e3e5bb395da57964fcd954ea7ceba0d1af');
INSERT INTO public.audit_entries VALUES ('01a2f4cb-3d77-7214-a590-80dc37979b8f', '2027-01-08 10:14:49.975133+00', 'operation.approved', '03442196-7318-4b1a-9953-a1b254a928f5', 'c8d78b6f-9576-4c07-aa9e-1bb0e10c82e5', '66313337-b132-4ce3-8449-63546159849c', '{"number":1,"tool":"till.pay","state":"approved","revision":1,"digest":"a0133adecd7e6d56a9584d8bcdb07ba113a6a7296a86bf6028a51aa975117c24","signature":"640446f4b566292e2257fde0f603a32852a3badcb2a64b12ead45f3530f98ce8","place":"operator","on_behalf_of":null,"consents":[],"second_factor":false}', NULL, '\x24c7209d1bdcb44a185750712b72c4f78f3175d77235181b256dc38cde16c2ab', 9, '\x13316ca52578ffcedd957f6f8e0d597695716fc8ff509ee1f54d24f595bb3083');
INSERT INTO public.audit_entries VALUES ('01a2f4cb-3d7f-7308-b68e-357a70df958f', '2027-01-08 10:14:49.983194+00', 'operation.executing', NULL, 'c8d78b6f-9576-4c07-aa9e-1bb0e10c82e5', '66313337-b132-4ce3-8449-63546159849c', '{"number":1,"tool":"till.pay","state":"executing","revision":1,"digest":"a0133adecd7e6d56a9584d8bcdb07ba113a6a7296a86bf6028a51aa975117c24","process":"30db112b-7fbb-4515-9e19-9b7f9eb53207"}', '\x01c8d78b6f95764c07aa9e1bb0e10c82e5f520f15563a039f3de2c81f384ce84a8912a4f417469aec5b05cb0e50f2c2ce85d43243009c88828ac1ca20c9e5956e89250c98f1564759826899ffabb2b8fcc941d447ffcf6824a1d5b', '\x8fd0aeea0f2db7dc0f2c6fc4e4ddd78815c78b777189f174bc6b4f9b2811a112', 10, '\x52dcc8b314429b981a46660e32feb7a2264fdcc0f9309184f34329a2c472245e');
INSERT INTO public.audit_entries VALUES ('01a2f4cb-3d85-7f78-83dc-a54852a9f180', '2027-01-08 10:14:49.98999+00', 'operation.succeeded', NULL, 'c8d78b6f-9576-4c07-aa9e-1bb0e10c82e5', '66313337-b132-4ce3-8449-63546159849c', '{"number":1,"tool":"till.pay","state":"succeeded","revision":1,"evidence":"reply"}', '\x01c8d78b6f95764c07aa9e1bb0e10c82e5a2d518e3ad6ae3bfb8e00412ba779d20bcdc4cf190533faa585d8663377dbe801752eff874877ac5360c728bd2b28a14840c7eefdf6eb535f03ac098b1cf3a106396ce1aaa090aeaf94e383bde70b5948fc9e66b3be5136fcc04bc7ecec890c002cbd1eb583abfdff0039db7384c526c66b8bf2ef57d43dbb58f278f6ff56210d56474c62a15818a23ab22a42c748ee0e150bf4203da', '\xc5cb8c64a346a3aefa6cd8695aae170aa9256c60d4c1a55e8f4e053e2d8b8bc4', 11, '\xbbe328e39326f9285885cc37599dc63a6476637e485c6b5faa9f27bb9581e0d6');
INSERT INTO public.audit_entries VALUES ('01a2f4cb-3db8-7ca8-951c-1fad0d7eb0a6', '2027-01-08 10:14:50.04081+00', 'operation.proposed', '66313337-b132-4ce3-8449-63546159849c', '66e61b83-f949-4f2f-9a60-acc3d131020d', '66313337-b132-4ce3-8449-63546159849c', '{"number":2,"tool":"till.pay","state":"pending","revision":1,"model":"GigaChat-2-Max:stand-in","prompt":"32b36bdd0842","channel":"chat","digest":"8162932b3f7d377182b2ef9fe633e036e4758aea0b972b0845855a875ab36881","policy_version":"e2aeb989b85b65f2","places":["requester","operator"],"thread":"b3d2b552-5e73-40a5-b0ed-848625315d77"}', '\x0166e61b83f9494f2f9a60acc3d131020db2a3f3ed89c6a1cd1542464bd5db57f10342b443f7a17e7e42325a57422e3fcfa10cdaa065813976d80296d7468fbae82c32757a1e82cea6695a358dbaf11ff1be522194247a7a971e8c0d2a0d7aea4f5f65062b53ba6b5e5100c9914e13b7bb9b4d0c28cad2fe89ce17c0665a61b35e1bbcabe6ceb6d1e5cefaf81837087c11bd41ccf010d398002e193161c62d9d06d3738abc8cafe8b449ba2b3bbe6ec65f4a019ed4f3d8057b1094cbba464fd2edce46e52b4333a8692a11817aed036e0cf91e98105162c55fadc13f9fa83af8bd5283c1eec98843559213adb69c60b3ab5c8c3f7d291fde513087bfd76999d87b34e4191ff697f7a7fd4b3acfbe790fcd36a1830281318f8e03a0e3b0a8e46ba31872a79f8f0683bd124f3387e0529b9ff71a9f37f9d882e2e3e95d36fd9e2cff44ff3072b28c824c83c498b0bb9bcaeea702d12486f434ce5e7fc3720f808d44541354b2796233f3a048e2bbe8c0aac629aaa01c3453c5494c84bc7845def7a0536d7977a16bba5e72a20818e4212e33c1a90b8c12a997303a4b6bfab5c9996735798e6d8dc2af4abf69541092cd97fe328e854d9fe8e4347b0964bdf1c4f12163f2ede1f522bca7a020e27392ee658c47917df860d013742cc18731326edef701bbedddef2e65823e3a9a487ecb20b6c31dafc0217d9498892fc7509ec6cba2b1e403c8c04e25c2f14e855573ff9c9ac687e3160b06a6268fbf6032e4de4e158550768f349be07a14ba95afb8a363d3fbbb54d83d6938bc284c31054ba90f620b6c24bd7e17510576a351afc4e2a6116a109e008622068d1f6186871da8b78a2c75018f54819017d5d4be35d1b64f56e5', '\x38792192bc418670188efa4d972aac60b2a04fa1053ef281ef8d24727a7b0571', 12, '\x0c7c630f10be6b7b28fc9d9849cbcc769d0dc2ecc4d3d954388f7df9d0a03bf1');
INSERT INTO public.audit_entries VALUES ('01a2f4cb-3dc2-79b8-b1eb-7912e068ce81', '2027-01-08 10:14:50.050622+00', 'operation.signed', '66313337-b132-4ce3-8449-63546159849c', '66e61b83-f949-4f2f-9a60-acc3d131020d', '66313337-b132-4ce3-8449-63546159849c', '{"number":2,"tool":"till.pay","state":"pending","revision":1,"digest":"8162932b3f7d377182b2ef9fe633e036e4758aea0b972b0845855a875ab36881","signature":"7bedf282f8a871ef9017af12a84d53f8cd9969d437b77ab3ecc655f685e37880","place":"requester","on_behalf_of":null,"consents":[],"second_factor":false}', NULL, '\xe1caf1121075e0b29a4daf2b2a0d38e9c235bc693686b99af4b88b1155ed51ae', 13, '\x9ea49e5b4e6fa817004c317bce91a355de92d6d5700fa1dbc144691df610720d');
--
-- Data for Name: audit_head; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.audit_head VALUES (true, 13, '\x9ea49e5b4e6fa817004c317bce91a355de92d6d5700fa1dbc144691df610720d', '\xd0c270c653cef6d0af59e9824bae38a604d6904ce1a4c709e9a93c6e1cf363bd');
--
-- Data for Name: checkpoint_blobs; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.checkpoint_blobs VALUES ('b3d2b552-5e73-40a5-b0ed-848625315d77', '', 'sealed', '1f20b4c5-6818-679b-8001-926f1f1597c4', 'sealed', '\x01b3d2b5525e7340a5b0ed848625315d77c91c16bd7ce3727d409d0c4e16d4ff9b9b8a428206907a0abe4d3bbff30b93ffe281d81c5d527fbacef77a66ef7a954c9b12265583355a3048467bb5871db52ed11e6d52a7f010fa072c6a973c09ed438ea8bc8ad9a548c03b64e1057d6167ccc4269ec7ed923887d5d46a1d590a3c16f39f500ebfc73fe71a501b21eb08371cc6a071a23e4bd6d0243ef7da0e92d20d97488ce7bebbcccce22799270a4f50510acb2135cc4b4bc976a0a9493ee91974d66104513ed3461838e38665d1941550015be8970351b4fd931021ea241cfbce42fb0e14271c475fc062df9a383fb5e119c79b5c37bbeba22ea76daafe1037da45a29af978a8616780b64c122421d84c79d1daa61b97cf3250f867a37625532ec5910a91cd9006e43a93c9bf94321effa26500ff37cdf0a9c7a383e57970a542461ffdc6ea403e2cf31f4573b297cff1d7e9f662ac21fb14ba2f2094c4b5a2b63b9b3eedc6cc40aca064a4d54d9abc7d8d03e10d2cda5db4bcc98764333787b912f971cb2314c417002decc45d5ac9af38e5f49b30e39e0a7e29a6d57e0717e85acb570bb88b9bfe3df3363a3e7b33f2d9974a73e7b8e94f6f4cf2ab7991ef8b95204d0ecd97334573b9394bcee91ef392b40a17767b142e46e3b32a89547528e9633650cde0b50463b067faca86a9ea9766be1ca27abc2426aba1b4a1ba926173391351152b78dc1dc895efd3b0a04dcec2c769b6bff7c4a37f10251d1859cb2f82080f77d91055124d4ea3e19a12333fee01ec278cf754190009d58c08a96caec8cbc7a5d44614f84cd7281b57c7e32fdcb0acfb342c8ef8c94bfb2b47f57481ad3701365b92b59170436e3788f70d1dc599112ff7d803ccd87a29f6c644f59d7c326b40d777c5ad445688816fddd24fb140749d03edacb9e8bb13812e8a4f66a3ca14fa4bc5286ced8b0b22f1df327432bfa966575ee6dc8f2e5448dd774862759f925020bb9f278fcecf364c7f2a54e15316b46574ef77eea2cb177a48482c94a0cb3780e7bf47c4cc511a5fa409e4a8dc8a5e22aad2be1b0a846b806f591fb5f3781b1764968360c24024a70a62c7edd6eef9c571cd2cfe56dea4c08e145655841395edf6aa2b26beb1177119e7d5eb8505a9077db8b8460954f570f9b99b5c88240d129421e673bec8e10125eedf77a3720f251d12a5ecdb');
INSERT INTO public.checkpoint_blobs VALUES ('b3d2b552-5e73-40a5-b0ed-848625315d77', '', 'sealed', '1f20b4c5-6971-6520-8003-67c92e9540d3', 'sealed', '\x01b3d2b5525e7340a5b0ed848625315d77c2def35a834aec070f28f0d27df6c8b14b87a2ea53a8af796c01cee52db03c83f3d9442b887bd4296ae83d0568d0ad79e8bdc0d90a74785a6ab2e2d44eb5f0a1446a0927f832983df5b23c9cb9a827de62739539e01c1f0faa5e9bb051d0b601078f15d9caf7a8dc5f0d13a9ca6bae2807ce32c819ec3208cadae52c0eeb94b52b3a7975b4fa1fe7187375d86217e7b152eff196a36f7d245a42b2a86002b1793e520b64d1497f72cc403a5966974dfd9c5e35bb555533f417336275add43658428b242a2557ecf1750fba6c5ee122e3a614fce5e4056131eeb110825e9a76a0b030450009ad4d68b2b03fa066d402606682880fb75c14422ee08145f4d8bbfc6cd8906459d80da5dbaa9acb1154f5760c3a95b7ecf66f446568eea4713bfd084c1d0aaa283e86221f671df97d558c8fe1cf6c271fec230c25a50d4df87876156f32b7d6bafe642e30d2ba7fee115c95fe16134a609a8c38aaf82eeb099e8834048e9d4e68cc86f3b45f8b1767785c0bc142ed31f3de2f16c73e43fa3f3a14f26179ca2716231345e49215f7470acfcccfcb36959f553161847f6d587a23b98c063d3e9036e4e52333e051c88ab509dc889b32a7fa3ffeac8e67668520909e27bb5cdcc72f4804e5c71adb080aedabf474b642162efafefe075ae962d267a3660726eab7e771359129317ebd31ad27cb711741ace905bead488b208f174e420cc0a7f75ff61f37fa110f9ac7ed5ce3108e766883590cb5040f742ba50ed4b13094ee712e1382424744976dfc7d8ed415a33518f79ad8b1815822b9b9b41adfbf13b23b4e6a28a00db0a5fec7d9df3efa2ee49657717c56f9ef4a70b640288350450e9d2ea12be4f213eece2c1d55e469f8a3112467c268bedab97e7bc783f8268e217c03127b5319adc536d286b552d6eb957b99be5798f06fc34ef3b4a724b15c2cddd09c81b267c30c42beec63458853dfbc20859dbf5a56a8001d39f046e8895ecf2f75f06014b236fd8dac7f2ea4a57e83c5a76a0113c6f7ad32867f1f09ae12f6a7547b5fc554e4b2721b66b0e725c286b45db2a737a3c29f17e734e179923c2020b60f6b581ba09248aa30d307e3102f051a7ff8fad569c3c78e07e2d6ad50bef95a89e92d473e7a7e5278d8c5d613059f5b2576106d2569a1f9986a3a36c79f7b82d53782edc001316b2016f4d5af5220a7fc46109e3da0d5dd95bbdeb301a23fc6a61ccb48da8a4a0773e969eabfd89679184e72cdc03f3b5bc52dba8a7967a4d367e029eba6ca58659c14cb6f0a676615774071c3d5b6d05cf6ecf6c6ffdc7cd9ed01b3eca053d3e8500eaae2244eba43d3909c9f254acc1d8da72cb1f7edce4be5fca4fb51cd35bee12f179e706b20473b066a9cf171399ab240cd60e4e395960c79758ee6c58064ad258c3d1460f139e93c2e5f3edfeb444483a3fc23fe2258c2a000ec94ccd192f2700a404d07b90808ea3c616c56c682535c09087b814d0238fd957e41ffa770b7bea04263f8120085c7f36a46e51bd04581eebc450b3eda1ac99604209d981e001e4a7e4ea32c6ff72c04dd3b3824801019c818596f3659ca0869dc70d6a7e075fb1ced410979afb3f260359cf3dbe850c700c3a6ff45823ae180334102e65f92be5785d88651f737e90b963198');
INSERT INTO public.checkpoint_blobs VALUES ('b3d2b552-5e73-40a5-b0ed-848625315d77', '', 'sealed', '1f20b4c5-69a9-6de7-8006-209bfbe34b71', 'sealed', '\x01b3d2b5525e7340a5b0ed848625315d77f18b3a7604d034afc878486d07567f13bcbd8e088c2dc16342f2859c7356d351c18f21bc4dcfb4e841d9aa5b276556a31bfac47b6bb12174b23c9740cc4db3546de84e8211186dc0168bb29164e7c02ff711298be516425c582e980ed3aba3ea15ad6f17dab0d564d87e14c539d81a1aa9a63a08c92327a6c8b8948e8b32421e6ec4c1ebc36cdaed3da9904528c99bcd3034060c3235a281163c168124eb4494bed4f334c29c8bf976525f21cc7a6eee33f35dcf28a1002f5b9f7df030f93901342d21f9a6a37a0d2467f269d2cc2ef6b71b54eb0005a928bdde2b54bb3b1e4b7e49b390d64d6c6bb7903f47c639dea3c22dffafc2408130aa96218f7bfa257149f9a722f3ea7dc45a4fe594331075490e22936eb16cc041f41977e9c8393c13b274125c9361d2b9e5461f8c56016d7ec3772366c940910b962f17d39aab1fc191bd506db2733bc22191ba9a6493217cb9ca868650471ddc2c2857ec5e98111964f446775ef6ae7ae3de34267a4d696e9bea1d577a872379c1191c0fecb4e79c62b6b2cf437103b262a8ed42d852af5b2546c5ea828c461b7ca5fb8de6f8e0c8f786f4fd76f62b590199e78e47a7419d2603bd32d6090e1664e11e44644b64cb249354a817c8eb23a9cae6f570621aef273fba2d030a6d59fed0cad061535465c9f73104ed827c3adb2467060b04a185d91452ad31561547e9c30b61e750da13933a77b7a78cd90e3f0b9797afa77894d016d36aab179e9e25d635a2738569a7b0b1c91fc2978d4c69c4564a72bab65e2db1f3e4f69c9b958cd913fb32d97eac1d3a215781d0b270be99d17338947b3b7014d4e593db9d0ae3ab37bee60e418d24c2cc7e4c9ae16a8dbe3b4d188936adc68c6c38768e9e57a94a6202a8ed8691e257c012834f60683dfce69554d82b828bc938fa1d1351c430b35c35d402c74db292b16b985c3e0b9940a00db3d06ef57748ac67eeb36bb870e5b1968a7ff7c7bc23ef16c52cfcdfc97d356756f9e6c1b1f4875d9952f513315c0bcc6ab732ee00649751e1962d9853f4ebfabecae3b634f38883364a46271c5858028f30c99ade305a961686ff2255c4fbab7efe856aa7a62db09aad764ecb6a051a67ca9b280d597b3cf67dc4fb2b2aef949c281324897bf982b4ad7ebd678c1439fb2c36f644081f2b4c263606e16916709a271a03055b279a9ed340b45ea28d0cb2249c2a895ba58c0938334dfaea6e98a81f8767da9410578da1235d46c894d3caa111d6d9a7c06502dddbfaadee498af59d4b2fef37f696dbe92df2dd5801b650ba1ab36d4375f8fca68fc04d071664167788934eab24a7e79c8472053493366f3a68ff887bbe1c94ccdc21294779f29e30ee29bafb59c24ef5b69a40038039060b974d7f39b1295c9f3f2db004a15d840576d325d6878e8c3f4d9c6394e4738463a6c4934f35d0a8d300de5e14aed5881bca0990e83f6be087ce877ee2e7a79792e6e72010c18e0fe8c2e70d73e498821a4cbedc4e239465f0f66554c8da68830c829ae47b7b9c37f7ea6a23da37be40fdfdb36d13733daf3e76f31972a0da49ffbd578c1574e8f38d76725953952ebb422c73d92617af3a1d428d5678c59d4759935c336d988c43e93e8e401a4e97cbd9b3dc5b7586994bb45113ca8bf9500f64ec42111a7d10e58313107dd699b1d2395aec24dc098c50cff249bccda80895fc333f50afe01282ca293bfd5028bf7d6261260770b1a74b05465043e084a4f04630b18c732002e3a583fc6ee0269a61647d262b81954bbb40224dcb109dc111b5a8c95fc3a3cb786d5cb0810bfeff1e8bd98ff94acff011ea04827bbc04e52c6a76af62b3a2da7a4c15268eeae11b4f02d30c18a991b7494818a925e510afe37f1644cc7e163127a4972741b7fb196302f52966fa1f');
--
-- Data for Name: checkpoint_pruning; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.checkpoint_pruning VALUES (true, '1970-01-01 00:00:00+00', '00000000-0000-0000-0000-000000000000');
--
-- Data for Name: checkpoint_writes; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.checkpoint_writes VALUES ('b3d2b552-5e73-40a5-b0ed-848625315d77', '', '1f20b4c5-6818-679b-8001-926f1f1597c4', '0747c68f-99b2-2051-e0fc-aa8229cb90b2', -3, '__interrupt__', 'sealed', '\x01b3d2b5525e7340a5b0ed848625315d7791ececbd6c2b77d24ad3b9b234e3b18f1029526064132b42758084408a65fff160d184a7907befeb288d0af4b93a97c93e35655e12d29d813dba9a7956f99a0e8582be563b60e77164d46cb6d969f2acda3ae54152b865d6581e17954d49f4afd6b7c3d99133eb9ff0e669fc3f7ffcffd02820169eb0455437f7d56b9a12d404ad1a7402f01dbbbe5cd1af518be3eb30065bfa16f4f161637dc0b904ccd75981d4b9f95dd5ea0ac26aff019893250163ae67fa5a26f21e08b0b5e2bc3a88822efe20a0bd01d0e8cf946df6f06d7d16f8af0e15cfcdecc9d9d338b3037ac06c704c25d8f9ac0e0a9f9f39bf844df377935dad60e6bdaaf2d4246ae6fc70a7e89500f866489d4fd618e905fc0430a98d9a31ecfb0f5c86530ea05cd4dd66c27a35a266', '~__pregel_push, 0000000000, 0000000000');
INSERT INTO public.checkpoint_writes VALUES ('b3d2b552-5e73-40a5-b0ed-848625315d77', '', '1f20b4c5-69a9-6de7-8006-209bfbe34b71', 'cbaf8577-c00a-1e6f-4dd9-c37a06fadc3b', -3, '__interrupt__', 'sealed', '\x01b3d2b5525e7340a5b0ed848625315d77e14306ea526f571d9122a2a56151dc585920d283b9f05faad291608a709a880d98c8b75bbc0b6d016f9d89b8692f1c9633d3bfbba288f357c91757bc59f21a51d9d7dfaa2b517c3fcf6d42dc35c007dfd29e38b614378e30ca67b87a468ddf8b74d62680f3f83ea4cf2d403576de86f61c433b400ac3018e777d2dfc781a36c4bc9475aa9572b9c297209eb4e1478c737f0849c6e6c184239ad899351e4e4e1679f174f92758082ea483605d94a7433672527fa528f5d8f02b7fee2b75582d7eb697cd3d1a8ec6f9cd60ca93667e38185799ba31c8dfe04fe95c36fd12b0c72a892004c8de0165b17991be044aec91bf6e46172ed369e5376a5d763a220d364ee229a3fae100f13f1e194cb4cbe4d738fe6cc7284b3be9464b', '~__pregel_push, 0000000000, 0000000000');
--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.checkpoints VALUES ('b3d2b552-5e73-40a5-b0ed-848625315d77', '', '1f20b4c5-6818-679b-8001-926f1f1597c4', NULL, NULL, '{"v": 4, "id": "1f20b4c5-6818-679b-8001-926f1f1597c4", "channel_versions": {"sealed": "1f20b4c5-6818-679b-8001-926f1f1597c4"}}', '{"source": "loop", "parents": {}}');
INSERT INTO public.checkpoints VALUES ('b3d2b552-5e73-40a5-b0ed-848625315d77', '', '1f20b4c5-6971-6520-8003-67c92e9540d3', '1f20b4c5-6818-679b-8001-926f1f1597c4', NULL, '{"v": 4, "id": "1f20b4c5-6971-6520-8003-67c92e9540d3", "channel_versions": {"sealed": "1f20b4c5-6971-6520-8003-67c92e9540d3"}}', '{"source": "loop", "parents": {}}');
INSERT INTO public.checkpoints VALUES ('b3d2b552-5e73-40a5-b0ed-848625315d77', '', '1f20b4c5-69a9-6de7-8006-209bfbe34b71', '1f20b4c5-6971-6520-8003-67c92e9540d3', NULL, '{"v": 4, "id": "1f20b4c5-69a9-6de7-8006-209bfbe34b71", "channel_versions": {"sealed": "1f20b4c5-69a9-6de7-8006-209bfbe34b71"}}', '{"source": "loop", "parents": {}}');
--
-- Data for Name: collections; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.collections VALUES ('bd8db931-ef8f-4411-84fb-c884a8427c59', '66313337-b132-4ce3-8449-63546159849c', '\x18e1cc95ee2175f4846272cd76b282b5d4be7960d80e23b6459579e40b8aaaa0', '\x01bd8db931ef8f441184fbc884a8427c5936e2592ebef2f6335d55a030e3b07646e0d156ec53d288bbefbb66b5973decae8f25c02a610030be17b122e838f51a7a47edb1151822a5da397f705eebae869ef34974012a4a47f394478691617b9a972a9b321ef6f16bce4581320cb4eab930bfcb1e2bc461c22258bb7d61282985c7c05538947a09084a53d48f0173b6edc6ab6844c67abcd611e1b1563a7fc15844dbdc40729d3b');
--
-- Data for Name: credentials; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: data_keys; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.data_keys VALUES ('00000000-0000-0000-0000-000000000000', 'root', NULL, '35bc13022ba1', '\x7a102a70c1920dd98000a68d7fe2da8502db812c423f0dcab6cb3a5995ef5a9c47dec4dacd40cf97d77fbae8d5b9333194884be816f7402848f0d035');
INSERT INTO public.data_keys VALUES ('66313337-b132-4ce3-8449-63546159849c', 'person', '66313337-b132-4ce3-8449-63546159849c', '35bc13022ba1', '\xb02970ce2ea4b827fdd5429437b9e1a83a783396b965b7d315fb0f55ce7bc2eb7f257a1f62b9cd8918b83ca3bbd56423a76df571629cf1a496190eb8');
INSERT INTO public.data_keys VALUES ('03442196-7318-4b1a-9953-a1b254a928f5', 'person', '03442196-7318-4b1a-9953-a1b254a928f5', '35bc13022ba1', '\xa8948d0390b5d443109fb53016918972478abcec8f76554177739a611225278a15c897fa553a5871f4c193306db94325c699d54c58a862a4cb4aec10');
INSERT INTO public.data_keys VALUES ('bd8db931-ef8f-4411-84fb-c884a8427c59', 'collection', '66313337-b132-4ce3-8449-63546159849c', '35bc13022ba1', '\xab8f3673d12ce8430528225ad637d81a79c953201f37a833d251a1446b2adc1de7227ad0ad5376454b8e7cc391c4f3dcaa14f27bd47c655c6e927fbb');
INSERT INTO public.data_keys VALUES ('61e4ed90-2fd7-42d1-980e-3519b29b25d7', 'document', '66313337-b132-4ce3-8449-63546159849c', '35bc13022ba1', '\x097ccd5a014093a335b04e792645bdcbc4e37b0e19f38229161146bf84b36fa6f55302aa70da006e4320a4f3fbe0703e51db2124e748e14e6995baea');
INSERT INTO public.data_keys VALUES ('e6de2939-b7a2-5054-b20a-31e05ab6a69e', 'memory', '66313337-b132-4ce3-8449-63546159849c', '35bc13022ba1', '\xf864361c34b511adb9ad1d3cdad8a4c5506bde4f019f22997a2e86b0684d3d4a7f40f1e2dfbd0a4269da1d76348af89d04a827580f7b1144b2ee38a0');
INSERT INTO public.data_keys VALUES ('b3d2b552-5e73-40a5-b0ed-848625315d77', 'thread', '66313337-b132-4ce3-8449-63546159849c', '35bc13022ba1', '\x11b2cea4ccf5c60d460864c06d52c49669202f478ef0178d5ec6bf3922d5946de3f1e0e9d973361c70dbb1991e720a48e1339edd87f072270fdf7d83');
INSERT INTO public.data_keys VALUES ('c8d78b6f-9576-4c07-aa9e-1bb0e10c82e5', 'operation', '66313337-b132-4ce3-8449-63546159849c', '35bc13022ba1', '\xe51404fe05827a90e48b2ca316675b49acc48057e6521a9519f7a06a3ad96782ccbf742267553cf8cc398e5775232a91246f340ef1494eb3e140e157');
INSERT INTO public.data_keys VALUES ('66e61b83-f949-4f2f-9a60-acc3d131020d', 'operation', '66313337-b132-4ce3-8449-63546159849c', '35bc13022ba1', '\xf929cfab9096261379449cc98e11059e7550fe84ddb898b930670fc6c636d55ea9e5abc2d5d87fe68505be489e690efb6b4ad66bfb4ab20ae67e9362');
--
-- Data for Name: decisions; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.decisions VALUES ('c8d78b6f-9576-4c07-aa9e-1bb0e10c82e5', '66313337-b132-4ce3-8449-63546159849c', 'approve', '2027-01-08 10:14:49.963047+00', '\x96aefb041f511a96835686e0a7b10a8c24ccaf2cfe2a1302eed2feef3199081f', '\x01c8d78b6f95764c07aa9e1bb0e10c82e534bf610395ab989b57389f50e0a231094adf4c2054dbe3cb4b685209b194faf3e64dca4305e24257c7d40b3859956e5c2dfc772c1f923df4bf12972e463886d809e797a5b7ddf57f6e03e91bb117a592004acc3d0d9265f0ae945001febed03d67d062a0205063ba2b004243318341765868f30cdd7bb12d30f6ff0eb5771ea931b890c05a8e8fd7a096e8d600b813d3fa4854f5377da34a9a5b521cdd2855f6ce12fe9b26790c276f0eb59efbd7146a06ab5cba99e09d18f3319523f7349c0fd596862945e6c11cccfdd2decb1841db314156f2d7034fb6fe05c02a7acc795788dbb610442853430f237b34b57c29120d1624f8d2c283e617a9ebedae33e52826cc34ca44ee360d7df5511f6992120ef1ef30bf92de60be38f210d1b2eaa1eb655331803abc5f1f7153dd2275917666745da147e2cc9a169a7eed7f271510392308a3d91052196d805c7d3c8c55563b63a0f063fabf92c90f008e253fea14112804b471d4c2af01a271a7c67c2fa118f633530330cf45795e8a88487564468c66a53ffa0e2d2aa3fdcb9fb8623eb3');
INSERT INTO public.decisions VALUES ('c8d78b6f-9576-4c07-aa9e-1bb0e10c82e5', '03442196-7318-4b1a-9953-a1b254a928f5', 'approve', '2027-01-08 10:14:49.974725+00', '\x640446f4b566292e2257fde0f603a32852a3badcb2a64b12ead45f3530f98ce8', '\x01c8d78b6f95764c07aa9e1bb0e10c82e5aecc494cd6a3b9c7351b8fd366e6909963cb940675af61771e69424084226c521dea979a2ae46273efcdd0982072f135688327b11e4e47d531392a229073428a1414674b481a52a37e082fa39edad583dc3f2859804820c65f13396ac854cbc548261de5817d0d60602993eb8b5355d52e4e0f98ae7015c6a3919dd104ef94ec1cc7c80eda1f2874bba80d8b5bac3224cb026a6a4db9feae9fa16f2e9d7d7280300e442336fce508d758de2f88c98bcdf4edbb648ad53257f7a789681ed167652d5fbb51c1ba8f835e63602a79cc0de06bd6a66b126728cb7e879190dc6c8196782dfb45f17dba70f4e384c975d0ea955167e388724329e4ffdf6a14c4dedefea79de1b3c254b5314b2ff25f01fd9e44bb2a8b8444cf5274f35226578e048dbdc5665c3487f3f04b46e0915407a84556d5332654fe21fb6fedd77d68b7140764ccbef05feb2597408ace10e375bc4adb1d12f2265cc094473de7436798c0ad807862df5a1b16ea5a69036c38fa5d0b36cc1cf402fe11a39690ea041854fae8e189d72c4b2a5d81d2fb172fddb4d4');
INSERT INTO public.decisions VALUES ('66e61b83-f949-4f2f-9a60-acc3d131020d', '66313337-b132-4ce3-8449-63546159849c', 'approve', '2126-12-15 10:14:50.05028+00', '\x7bedf282f8a871ef9017af12a84d53f8cd9969d437b77ab3ecc655f685e37880', '\x0166e61b83f9494f2f9a60acc3d131020d397781e24da9a4969257b43a1432f863b565da30de916475494ab587819f52261c1edb7db9c52e9485fe9045da3640e9987728763516b13b5e26fe6db1201ac4432c89c50e885031207345c0cf3f3c59225a394d1e37ad8e8cc53a95ce159ec3223d939b0a4fc66105984af6c3d3ca43c956ddf6266b91c213b15d0564ddfb2946f57bd6efd9529fb0c14c3617659e26a150d54f9d0f435bed3e31a791d623cdf4ee11ec6761da9bd0633f15a3d51b87d4f091341523fbcfcb41d23a1aac1d56ad1dfb764363b204b9a6832a4cdd674b5da437c82340e105f1570b057928b6b9e37a25fb6eabc4fc63804d7eb2be60a4d09f97a5173f92d58ea2976470d0eb8474f0b94f25f32ab81dfc4b5b8130a38cf7ecad58d1888eead39d4a5252eec476f6540496702a29da5522716a2a6de2a84b44992f6f8da23ac844cf13ea552ca9d742f07b54d018107bdbc6f9e7f2c7f04fdd4cf8d54bd0c48a74e96f0cff5eb1210e1ed5a905eb6285917cf76b0209ba60888d206731f06efca0d355dca9e48df1c59b05ccd30e0e0f91e797413028');
--
-- Data for Name: delegations; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: document_files; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.document_files VALUES ('61e4ed90-2fd7-42d1-980e-3519b29b25d7', '\x0161e4ed902fd742d1980e3519b29b25d7d4c81edd1384f2b27039bf367de177a56ab38c6d3c70da28bf1e7a3788352e572f55f4b0c2ee808eb2aed5c985b7d246474eb37401e06e9c0401a0c55f925348d6831cc53ddf622d4427de5a7406e0ed4ba88bfed4b42e775db82a0b9dac762f0c8d11b75e48ef174190365c1d25e3dd3ec354861d23dcf38fd42db84c767a548f');
--
-- Data for Name: documents; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.documents VALUES ('61e4ed90-2fd7-42d1-980e-3519b29b25d7', 'bd8db931-ef8f-4411-84fb-c884a8427c59', '\x503d632ef4a35c85a3ca7893d9366febc9928aa9c5c9320a2db1ff0050470835', '\x0161e4ed902fd742d1980e3519b29b25d7041f1151aa8763f6a24839ea976a9a2c6eb4aea51faa2683c264a09f209ecbf0261cad4215bfe8fb3965715087b465e4c689417c4e7ff3aef2179df6bb56ececc7484e24e4cf0b50819cd9cc846a14694f11b40f3892cd3ab5ea768592c704aba0115d724528b567f22aa8c1f3f31c95b2375b2c49edae155203ba69c612d75f7468e2ede91646feed649e34aef2749d6c5fd281eadcfdfff54ca03fa181918f378dbe2ed9adf4fb72b01c12b65602e1edd0e59d5914edb449a1c0ca1fa9f2e77a0147fd614a361f3d0df6d22db0dfe04c6374d85c515ad5984d841fc00880e1bfd3317c26d274ef9eda13a3aa238c17ff568139b1f5b4aff60c66120e02', '\x0161e4ed902fd742d1980e3519b29b25d7c890266646003bbc5ae4c0aeaa1140376280dbe9a9da0caa0988b65ddf4ede7f4b93a554b2b154b3c0c0a8b31803b1287399db194c43961f9801085d3102184c3f3d11856dfd19500a97885ad716038f63699caf2ea95c5c89f73ee807a425ea1d52cff78c6612279dfd724e6ca2228eb9ec7ad11b94f713176e3c997c3d8a849e20d323446e7e153de41bd40ccf43fa5d634dd15b22e301a59f2c4c70b4e284ac63f8f3', '\x0161e4ed902fd742d1980e3519b29b25d7f466b022a4a70b4b716f486600da604eafaf52275a16839f0a1aa01aba5cb21609e864d1ad46042eb9c185cb8435cbd7efdc900c8c62b15b920e71c553a081a8a8fa2ef92cc33047187dbb5c8191117787b4e9f7b50548cc0744413de4281f59b9ba99006eeb207e0e9e649f8384293a88cb874accaf2f3f0e081fccfb66588b908a4f6e75e74765c60822a877dbb2ee03f119f6eef64b859cf9acca6aa74795a41f144476fbb086c356f12003b055affe82747ea18284df6ff6e8d8cfd9582a166f1e5faa5a305d972f3e1c865bc14f1cc831ab3a700d88257747b40dd7553c9371d5362676a7fe2e1680e4a7517ec8aae1c63bab601fa836349fe24350dffd6a4e258695e77ac08c7a631f8bc4ca873cfd8465ebb12b7fbb08d1a6b5325c24d665b1d81c92c344b26004600386fd2756eb3bdbcceecd7d67c858fba26673aa27fe234c015fc0935c51f5d16a18961b59fa1629a7663487e09b28b14f1a3fec9d058a92e2c8bcc81faf9450307e115b7969da11b21748733684914de763f9ff1be13e38c61f1e510aa8594b3b4431393982bcd69abdca4c93dd9e34b5e9fed543a35576d1756ad59add816b54eb9b28c275ee3cf6608450467a4bc2047964998ceb2908fa8ebda08c73b22e1a7a234b59d423974cf757339aa7090bee43526b9b95ff80e0ae4a46474e22d554ce50f0a8f90d4443e30a89970fbd9404d4f86ffb3dc74581209e7243c7fd59958a4fd0fb9ca54d61e3edd207e4916e7ba430b6a9182e0a43442c01add7504570a8bcd5baf55182f380ee8bf16d7c74fc16acca48616ba60bfbf391524378efdd80750bcc08c136c85c375cbd82da95a8a1bed688220bbcd6d97e79e8ede9c20fea0e57180d6e4ef28ffd80d011bbceb463729bb36883f8ce0af03fdd875418744a133a07362973d9383df817bd52897a2f6cb390d72ac7d04d02739a0182350c1c832f84857fd4030f7664cd7ffa215915f0b21df662c9daf6f58703ca4dad7e8eedb3d2406ea1138bffdaed166f8ac50fab796ce6632eeb840e9e5a117ddcc4c8cb508317e7e3d51d87729d733f6e7d4f270a4aa7de4b6235c11bc4ff32df934908dde1f2a823334957b9cc84f173a8b6281c2a4d9cbf08e500e490795f6b58ff0a26c7521c79a1202243f01221b9776dfe17eb2c1588bc10a70c721d4e04ff1153b0e5d01d5e2bc27c6ec16b9266b8b046566050b3ab4e0b0421635c51fb68d185709458852b8553a9e2e41e4591aafff11e6e32bb5002574b5cbe463ca65b5c09daf5f399f4150437a3b6c3fec383b39b2fa3d09312113707acbfc9930d22e009382d72c177f398b2d25bd825355db5358c52e43417cc7db1a32fe4542e615a1e8f00bb5dd7bee3a182fcab1939640788a5ee02efa61b6b2023d54d692ac3b5e8db8b93a4c6bdcf13cd3020663f237190be2b7da9dbc822bda45e88f92dc932b7815da7d5f939d59b8bbd13a573', 'Embeddings', '2027-01-08 10:15:49.861755+00');
--
-- Data for Name: enclosures; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: erasures; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.events VALUES ('b3d2b552-5e73-40a5-b0ed-848625315d77', 1, '5284de86-f7e6-4a48-a705-72333772b50c', '8db60439-6ea7-4ae9-9a10-cd08ee8c12d8', 'run', '\x01b3d2b5525e7340a5b0ed848625315d77e49b0c7a956794a24d52f7a7904627c3adc95994fcff72063ba8e7a2f1900aabfccd715a4f5fa0411df2c95055d212674efcd64b24198e871be89e3d05fab90b2972c486b85cd5df4a7cab21f4c6dd2679e008797e0d0fe7ef37', false, '2027-01-08 10:14:49.818969+00');
INSERT INTO public.events VALUES ('b3d2b552-5e73-40a5-b0ed-848625315d77', 2, '6544897d-23ff-44e4-ad0a-1c54e1396503', '8db60439-6ea7-4ae9-9a10-cd08ee8c12d8', 'message', '\x01b3d2b5525e7340a5b0ed848625315d77859fdaf482600014cd70b066b727df4097cd02340ab111a1e381d46fb1bc649ebd1deeb4a98bcef1fe158e23a4ce6dd3912f752128f067594d77ce6e372b5073f2a22641bbaf990bcf306dd97526039716a0df30b0dcb87fa6c887738680b91df68688a35e05a797804e18f1111e34f18d1d2142a0cc559ab8db0d54dba74ec2324163dffb2a6e2638f854ba89cf967ff0366c68e668c3f7241d394fb8da738cef22cc8b26da1f27eafef981b95e3128233ff9632009e4a48f6ce5dff672dc7caf1469ed3d8bcfe099edb73e804c6a07d22c8e68d85de035162639d5eb1f27c2acf2b54d8b18167c8a51a2a1debfdae441', false, '2027-01-08 10:14:49.818969+00');
INSERT INTO public.events VALUES ('b3d2b552-5e73-40a5-b0ed-848625315d77', 3, 'f476c5e9-a391-48e7-94ae-abc6ddf25902', '8db60439-6ea7-4ae9-9a10-cd08ee8c12d8', 'operation', '\x0100000000000000000000000000000000a6d50999a875fbfbcbb439bb861d9e116d924ed733deb1677625238bd99c3437f8e80461d431d5a547944b4dbecee8b31a2ca07f6c729d7dc26b6be5d040eedb62ec3ca3b4c5e24f827c1ea064f652156ececf3db7f3aba3758dd52dde383992eab1a438bac39f5946a6340c04cc678c6c2f511fe2eb82f92e8c8f377fc4b1bc80eca84950c73a48860e5aa90e13b9b127ba89cbd5e65f03abf3e8c6d7f3fa0a7913688c42247c5d91dc2cfa29cab75b10bf6d5e64c6af8c56ae334d67d8e82f6fa04e09', false, '2027-01-08 10:14:49.892333+00');
INSERT INTO public.events VALUES ('b3d2b552-5e73-40a5-b0ed-848625315d77', 4, '94e9d4e4-1285-4dd0-a3fa-83bd451ba6c2', '8db60439-6ea7-4ae9-9a10-cd08ee8c12d8', 'message', '\x01b3d2b5525e7340a5b0ed848625315d773bea115e0a6669fc47f94b65149ef4eae187d18cfa204fd7da766d54408f4acb30badae22228c809919acfb91987b61d06a265c30d3e6a1226f2cf016d0543612c5d2fd2c0a1188b31586022dcf4f75e64e35378f0037a228c3d66fe338771191e13fe1b0f7ee9a3be8bca8a4f94f1b32113502f1ae7db6942c2078c4fea78b514e406304f51fd908da3999be4048105c0cd6e57b98c773d94a0b4f798127b8eeccdf3810fb5bff49c11b2c4a9ab488d5f7c6089f155d8d32f0b48a65f6a969392bafb4e02eb38604e8d2f63154ed69ae71bdde4765905b1df4e2dbb9e8b604eda744b56f8b90cfa0bfc3806b91654f4fdd840717f9d08a5057bd9284dd574c9999b618a179f210d5cf5c8d1dbba334c473150072b23701e9f76f56433efded34c82aad6582c41fb570c02f0625e55d07f988a5b5d09aecdc9e1215c56caef0c597c1248c81548641ed713a9155042642ab0266ad007c2314262755b06', false, '2027-01-08 10:14:49.892333+00');
INSERT INTO public.events VALUES ('b3d2b552-5e73-40a5-b0ed-848625315d77', 5, '8cedcfde-56a6-4d56-b8df-088db8c27668', '8db60439-6ea7-4ae9-9a10-cd08ee8c12d8', 'done', '\x01b3d2b5525e7340a5b0ed848625315d7735494c8f53850672bc70cc7b91ea6f2f1d60e3550111b867cba5bb60d391021b7940df24c70be405de8cc9a8ca04a4e0e4fc7008c63459d599fa374983a9b9f9d6561853001cebcff90c4c6915c481f6dc129870facccb07425148649fe535d6be150f882ec5ac5b0322b39f38afbd70bbe89e0b0614a1cee54ad4c91abadaa93c11b544cb5a013c162cd67394d3a7f8', false, '2027-01-08 10:14:49.892333+00');
INSERT INTO public.events VALUES ('b3d2b552-5e73-40a5-b0ed-848625315d77', 6, '8b0e3821-eaae-4845-98e8-fc358d87dac1', NULL, 'operation', '\x0100000000000000000000000000000000c987e2518e4cea6b7317f3b3761644d2668d655daf9c09ca121ce675a8cbac4d2091d52d0c14cc0cb56fd301da0052d6885cd3a0bf81124acb1a8f2d39383e0df2d7e68e1bc71b2306ec44be8df22873871a867763946c075dc5be1ec2f033322bcf022514d2b6e577fd297c3c81f043fd9fd43bb1d4456ab5aacc6b5bab478e5b1f9b532dcb964c438392c32b9c3e386e98bbfc9f4cb5c529d6e51264100a7094ce42e25750070155a39cdd45920d9e6280da1ca5647695c5c1184ea0273e5e80e5d42c', false, '2027-01-08 10:14:49.964269+00');
INSERT INTO public.events VALUES ('b3d2b552-5e73-40a5-b0ed-848625315d77', 7, '694adf6d-9771-480c-addd-7be5e606a404', NULL, 'operation', '\x01000000000000000000000000000000003e994b3e0f9902bb354a0a662cf741508e9273d1a22b6d8da866516562cfc0c63ec8d493a81e2c9d420e2286b085d81abaf0f4bd70e53278f9b7e9c918f2e156511d7b21972805a91f37613c6da69cf854ca7c5049376f8e6edfe060e0cbe17cba9663cb9cdc63340f2a0fa373cf69c8acb47b45d1744a797e228f0f1bcb52496407999cd285a21f9bdc007aa29125d72d041bcc8d2bf1ccd64b732be9713557fab607a0118cecf761fb5a03341794713bc156f0dbd7b746402bb5d8f8b2741387d626b302', false, '2027-01-08 10:14:49.975699+00');
INSERT INTO public.events VALUES ('b3d2b552-5e73-40a5-b0ed-848625315d77', 8, 'e0b9a1e7-0936-40be-ac06-c97567c04cc5', NULL, 'operation', '\x0100000000000000000000000000000000e885d4d0ed8debb7498a41257e83c4cec903e1b93732547feb16c7b4661df5186d77b8ca2b3eb5ce191627106916f96c8c4f91b80f83b78d94197d07351949163e529945de348a9822e9464db3ee34e4b4e3e7701c1b695df3461c82518635e3bb48ab0e2c4f0d6efa060934d3eac398ca7bda739348bd88f4f76147ff3c90c8e47758825e2b4be219e091cc5d0fffa85c7c44e6b6e9972de9c2d23cef08c01cbfb9bb580f89539bad620811b9deef33b3b6135f2124aa74ec0337f82ff3d90e874fffb2b58c', false, '2027-01-08 10:14:49.983783+00');
INSERT INTO public.events VALUES ('b3d2b552-5e73-40a5-b0ed-848625315d77', 9, '0c2e5007-1722-4ce6-b211-745c2ae3ade6', NULL, 'operation', '\x0100000000000000000000000000000000d08f88cd87a7795a97ebaa60c3c152357bfd0e574ea2dd941bd5c5439e73314b486134082044176c5abbe9fb6db0baf3056204449d3c4071260817edb2d7dd54333afce8f2699a9c3fe30fab1efeb4a99bbdc3384a9c4500a1be40a5b0bd5abc490ce547a75e1c411774d32de3fb2fc672a9466469105f4f4ae1042f9ceb3a9dd8becc2bbcfff368471962fd16a01fb6604a4e9410b2195a9fd88e3fb516cd41c9ce92649c168f3c10b609b015daf6ed11b23cf1deab2f45eb9ed61e557b102bd8475a12f03c', false, '2027-01-08 10:14:49.992021+00');
INSERT INTO public.events VALUES ('b3d2b552-5e73-40a5-b0ed-848625315d77', 10, 'f55953b3-03e3-4519-8e23-8590d342e25b', '7402345e-3d51-4ebd-91fc-3a395af36d48', 'message', '\x01b3d2b5525e7340a5b0ed848625315d779c31a69a34eb859c49ad8493459b5709627c21dd0e01f1b2da67615a0b26dddf0b350de3dbc9a59485d13dc1502cf344a7220ee4d7299e9dd6c068fb34819ac3b35e4778c6bfd1e47da6358ecef3f772cf0709f31153fe46ee6a8e15cfb1550f393466207f9fc63baf040441b6c6364445c8862dcff41c74952f6ec8a77778aa75f7c93c0f7f3872035af5ae00e6c937a53668d9ac4cd493b61f348ba4bf19f8929bbaef4bf712681df2b7a02f607dac71ed545767a35259d59b1aa7d3bd272fbac47585294042f59cfc5b0e7954c594a0d81ba68f2bbfb449535875a733d3cc675c041b2181fb782072047b8bb61a7c776778052429b9370f833c9d5740c8c6c9cba1bf5e8d1160dba83744faf7ffdc642aa30cc71c570781504101fd24e8f512f0f7a478274ce52adf6a7594122bdb229d9b207d0e86a6878b975e995b3ff49e17c7c57362a71912e147e9ed8127a1a04008a897c7925be277691a8c4108342ff47d90c9ed6bc7949eb7e22bd31009f0623f62700473fdd76e70501c90472da608fa345cadfafa2fd14b72f43b51673142ad2922e823e263f0f09df79591a87085e57c491381cf66d4ebb735b765dacb4099896c5c567ab61ed1cea73642b4e032d35d07571a6d5fd6ea169060febaa67379991bf6ffd2ab73cf3319b83e', false, '2027-01-08 10:14:49.992021+00');
INSERT INTO public.events VALUES ('b3d2b552-5e73-40a5-b0ed-848625315d77', 11, '5ebe31e4-6698-4a21-b139-e356d20ebb71', '7402345e-3d51-4ebd-91fc-3a395af36d48', 'run', '\x01b3d2b5525e7340a5b0ed848625315d778779bb3b7201a85582b41515b9cd4a6104b3fcb6cb84866f00845e42381f995f683e19e3b7a421e10e01089563cac3670d307a770eaee3c3bb91c79f025e8a4b6115b952df3d66c0bd45f6f6588e3bfaf3f89a88ca248e576c95fe', false, '2027-01-08 10:14:49.992021+00');
INSERT INTO public.events VALUES ('b3d2b552-5e73-40a5-b0ed-848625315d77', 12, 'fe34075f-1648-45bc-8720-a665691a2c30', '7402345e-3d51-4ebd-91fc-3a395af36d48', 'message', '\x01b3d2b5525e7340a5b0ed848625315d77a896acc63a42f5754e56045bf553c406cc2ae3ff88c4c50a01189a2f4bdf4a6ecc739a927f72fc31b730fdadb72568ba699f811cd4476f9e41005857dd1e9bb358055e9e21518f9eff3a6bb2b6de04077b2fcbba5f074bae23aa3e1bb6ef3ce634f05ed59004dcd6ac83e443564edb51bca5413af8a2b489e8f92ff70ff1a319632dc7acd8863ba28ae14fcdaea4db4af1f3959c257ab496518baa49b3031255b62f5260c69d7677be8fa6cdde6e307403b189b2eb910dfdf60b332bda61acba977ccfac0df0744eab15865ed44c755002fe4820190d1f678d6851b4a1c961ca78560b0d3649a0ba16c12ea104c48b43e4d7573cd4b776fffc689a4562764ef77bd5a92bc8ba680ba9e2', false, '2027-01-08 10:14:50.008357+00');
INSERT INTO public.events VALUES ('b3d2b552-5e73-40a5-b0ed-848625315d77', 13, 'c129abd8-9a5b-4081-aedf-d4fc90bd705e', '7402345e-3d51-4ebd-91fc-3a395af36d48', 'done', '\x01b3d2b5525e7340a5b0ed848625315d772f58a7e00762bc0a5db31a60cc4527fd1969967813d44545c78040c252c27261efe61599d5cf2ce0810b08338bf54bca4549956e61caceaeaf3f823c2587ab157023f4f14518a9fa047458d50dd79d700e75106a97838f4a57eec8978b9147c9c4bfe49777782eb1b1386bf2103a5c2f541af53a671683a063667fbfad3d1d7ad1e12f68da2a5053d1f427698a43254a9cb3', false, '2027-01-08 10:14:50.008357+00');
INSERT INTO public.events VALUES ('b3d2b552-5e73-40a5-b0ed-848625315d77', 14, '35b0e6d5-f0d5-4cdf-bbbc-862d3e5d2a1e', 'cc3e822b-c624-4711-bf2f-4ac771b8d1ae', 'run', '\x01b3d2b5525e7340a5b0ed848625315d7761d2a2e501cc3d821fb76946b9cc8ad6370271e1d1640ed5e448cda535253a4b830e90406825e1b814cc31b72d2ef3df19d50267ac3453041b5a694704c2d614683e51d6b974881705c874a9ce10c3747f31407c5bc3a4f08e93', false, '2027-01-08 10:14:50.018918+00');
INSERT INTO public.events VALUES ('b3d2b552-5e73-40a5-b0ed-848625315d77', 15, '6b50dc19-5e25-4990-a337-abaed20a7a9f', 'cc3e822b-c624-4711-bf2f-4ac771b8d1ae', 'message', '\x01b3d2b5525e7340a5b0ed848625315d77e9257816d56a96bf37b4bc5248c913a608747a165b41ac6692ebdb709edf76afc0544495a7c521b8486b7e3e2c828425fb19e41c72a01cb4c66589987785ff2b17aef4fc73a404a568a8e9f0305a47a71c3787a88054a5f47f85315d3c655e39bfa60139c6e99042d3845a376696e9e17e0347be6946dce33785b96d442aec043ab47602d3053dc91b7afbb9f7f7ab027208da308330e3c9b30c87dee92cb1af0b92643ac5c75b12083d4dfba6c20ababdcfee9622b3da305b6e1208f20e3e0c9743b3de9bb5fbac47d92db5dba58f2fb004c50ce5f62a1754e6f409eb5ebbd52ff5a0a88c3fe1b9e9bfa68ba0', false, '2027-01-08 10:14:50.018918+00');
INSERT INTO public.events VALUES ('b3d2b552-5e73-40a5-b0ed-848625315d77', 16, 'fe290d59-d94f-4108-ac5f-71b12aff0d45', 'cc3e822b-c624-4711-bf2f-4ac771b8d1ae', 'operation', '\x0100000000000000000000000000000000a68217abb8fbd6908ceb34a05bd697ab9d8f14281fad302f2e8b928052ffbaf1d90bd79d4535ee8926f1d07375a543505ab39748298e2bdcd8ccdc0f305e210d797d62b61da8055c01c55d08178a8f479ba7fc190bd288a2f9eac3b9a7742c6bbb312e40cbae7635f820305eae9d7d682207f9bd3bbd3c15dbf93d740ecd835ee188c594a1418cc24723ce0df3c0ae52139234cbd17f48355dde2e0af01c545f15800dffcede0604cb41dd7c9ce483aebd1c8024f8b77664f0d19bfe071efc17e4922fc1', false, '2027-01-08 10:14:50.034588+00');
INSERT INTO public.events VALUES ('b3d2b552-5e73-40a5-b0ed-848625315d77', 17, 'eb5c01dd-50ec-421c-bcca-1c701553e807', 'cc3e822b-c624-4711-bf2f-4ac771b8d1ae', 'message', '\x01b3d2b5525e7340a5b0ed848625315d7706d88b664d2d9ae56288e3897ba61daca65edb8a1481bc59c2792724a7e8577bfd986ce0f751537786105f3f210bcbb897b54f0de03d3f4bf35f216cc41ef199038453fd6a31fd26968095d92c1444835dc82a63b37a934ad07b3d2a9c9d9e6182b855453d5985872a13d1c7ce851b7fbb1ab7d05e8d333eef3362396fbc95ebe0d4371a1ae4efa0ef5f85d4add8f0e667665ad9b99630217e2c1cf8faf414d3ea83b1f8003a7199acec2a7bb6db5cfe8ce560cd55220d562f310ab8880c75f858aabb902a4b45836f74698aef96a2ba0f7eb71699b3a9493062fce2c9793ab996c99e0e9adab82ac0a767f418f1e0150c5a5eaf2f43f18195d8879a1e28e0d26f5e8ade2da3b55b289dc703881c509707ab093df8183f1fa25a61fa584346749c2ed262194807005d3ef2b6c19affca9cad259fa73b696c2d6be7d73ad40195d4db89ce017ec70cf902ba6ef587e9afcc608b37b635d5097e17f380a8', false, '2027-01-08 10:14:50.034588+00');
INSERT INTO public.events VALUES ('b3d2b552-5e73-40a5-b0ed-848625315d77', 18, '23b05263-de25-4535-8861-9d56960b0808', 'cc3e822b-c624-4711-bf2f-4ac771b8d1ae', 'done', '\x01b3d2b5525e7340a5b0ed848625315d775dbc8fecca6394f2ed7762c188dcfdbd47ad0d9d39d0097e21c2245e9889a3e766057b529af0b5f01bc06a85338333d82900eca8ccbc45e63ad6e875883191194c7125c6355b9b6cbea46c52721f6053a89a2534b888af5845e36d012bf423ad22451ca44cd6ef9af38c8d7f50aa995a07de0656a4fe6cf8f131a848e731119de320d25b90994d8818bf737e51338f', false, '2027-01-08 10:14:50.034588+00');
INSERT INTO public.events VALUES ('b3d2b552-5e73-40a5-b0ed-848625315d77', 19, 'be512501-705e-4bf8-8204-c4e989a43d7d', NULL, 'operation', '\x0100000000000000000000000000000000766f66bdea8891c91eab0c8de9b4e9c3b0ebf913c3660986b84f18c42d9324500cdec1f25a641b67d874f3394525dba91983b26c551f08a94efc0cec9456adb0c27edd78cc3459f0a2aada0a4aad955cb3e9396f808628bc3b8507cf9d47d8804780da1ff09ec5a4eeebd7a3a9dabdcbc8ad0f8d4e66adf79e8c574e58d3b5b4feff723a0d26d9d069d5be3efce6ce1f94a36977556dc5b5aed3611355da3dd88ee1ea46c393ccf6ec8346d4f3ac9ebcf10cd47f564164f7dc39e14b8ea6a781fc015ae8', false, '2027-01-08 10:14:50.051235+00');
--
-- Data for Name: feedback; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: idempotent_replies; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: keyring_holders; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.keyring_holders VALUES ('30db112b-7fbb-4515-9e19-9b7f9eb53207', 'vm', '{35bc13022ba1}', '35bc13022ba1', NULL);
--
-- Data for Name: keyring_keys; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.keyring_keys VALUES ('35bc13022ba1', '2027-01-08 10:14:48.514803+00', NULL);
--
-- Data for Name: knowledge_changes; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.knowledge_changes VALUES ('bd8db931-ef8f-4411-84fb-c884a8427c59', 1);
INSERT INTO public.knowledge_changes VALUES ('61e4ed90-2fd7-42d1-980e-3519b29b25d7', 3);
--
-- Data for Name: known_payees; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: legal_holds; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: limit_tallies; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.limit_tallies VALUES (-7170190225158308677, '1 day', '2027-01-07 10:14:50.039362+00', '\x01000000000000000000000000000000009e40d98ebdbe02b331e3a311984201f2b3270c6e7080faa8fdb900e7d4dc2fd2ec10f1cf7fdcd5357e8cea7018f8860155986fb5bb7b162d53cd7abb6b39ce0f167785a82e6401997ff7291244948df1cb61b3809f00364177efb79428');
--
-- Data for Name: memories; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.memories VALUES ('66313337-b132-4ce3-8449-63546159849c', '\xe6342b85d23f3b8fe2cde217618558f4', '\x01e6de2939b7a25054b20a31e05ab6a69ea5096160d58355f916da796f8192d3d7e0435e9e5099737b92a6ce7298b1599a9e641a33f8c4321e3aad829be5761850c6d7daeab86e22a6896d76000a35ccb8ab527e51d25c22f1bae04504ab9f692cd96618572af056321366e5d8bb724152bfba4ecad584d7133a940141c3293b2d4fea00ec9c6df888cab9b0d81490edf7a8132520e4f616', '2027-01-08 10:14:49.811947+00', '2027-01-08 10:14:49.811947+00');
--
-- Data for Name: message_counts; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.message_counts VALUES ('66313337-b132-4ce3-8449-63546159849c', '2027-01-08 10:14:49.818969+00', 2);
--
-- Data for Name: notices; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: operation_revisions; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.operation_revisions VALUES ('c8d78b6f-9576-4c07-aa9e-1bb0e10c82e5', 1, '\x01c8d78b6f95764c07aa9e1bb0e10c82e58f89be449c2f5c48d1475e0da706c5dda578dc9dd7d8e088ca5eeac346ee5f30ceb9e1ec912db0dd11b38a0a9ccea3c0cefced37de0d75b7c83ad3aa84588742e5ea37e7678bce66311c1738bc97d53cf6de1639371769b88593dbdf1d1e5fbcd9ff872b4efbacda727ef4555f9f55282e6c8e678d3c7dc14d3baa76ba19cbd47ed87be9a676ac81cd85bc049735375e2fe11f350cc71dfa8ae4638f8f8c491cbba0aea8fcb2803496896a0f1dd5536b587faa7da38f4ac1787ba91e7e33f8137923b6f1851ca26763138c7165a5d1c3a7d644e63643f3ebd5ae9bdc900e729fe40a031d02c2a06e0a65a3f56fe1bbddd9ccf77c1acf30d0c6dfe84fd3f5a3dbab2c8e1519855953ebbcc85caa94cd91168cb4b857c369f90f9806ad04938084a24b8fa818d60a61b3fb20c6742f501423845e4f7f6fa709b9a267437746d474cf325a2bfbdd356ff254cf08ed77be2c8b24fe6f73b9dde314db01b3183f8b6c9c85d819ea8f78b690f4a582af7347939f5ddbb62b1c4725d856e73972021b98bfd9747e404865a1fe2b6903c175380488b09398b662c89a6894f79e38fa258c941c031cd94edfa63818bed5e3e04fe0595d5de211b471f3835fd8cee287924101dbe1b18cdd3ec598336537562f68f9d3323d1aa794c50099629ee01d3612f967540125f1cdf26492d8d582c1441361030c5747d04a51b05f9f609866d879cae2b0327876079aec255f6769314a1fc8e16f61445677340af3619110229e25fa80ffdc6caf2a107fa27fe6eee81c8e56e9c4f67fce6d09c4da8b0b903fbdafacba94f60f184cec21490e9155cefab377af605a2bd74178170e56b18682fe48998a7364438653ad759ee40bdf3f5deb8f823dd5308e62a8e2fad645227c9fb2af47bcec38ea012e156d62f89afa31b9ea7646483b23f3f1a86567a7f205f2e940949807328f5f5ed1801719b0bfe5276ff72eb1e0593df7e0647ae92523cc67f8577218c43dad9ee1ef61cc8ddb246906c9bb8ca049492bb8419397645ed0505371450c9db21d175b8425046ac7c4aaf94d4bc9ab640020814731152037c325bbde2137dc7850787db79c1e91fa72b3a90c77b0389a4f0e13fc46f22eecb5d320958fd35910a234d98d02fd5b02da662deb75f68feb2b9221a97c2d07de810722a1b0e2141bb86d76998d198b1bd970ef20d7738a75d138df3b9facc4104bd1ddba661e2cda07376b104c8133e0d9edd180ef105fad116d1fe6404e0cee9790e99b2be4885886ed2f036f419535c37d7531ed637a8b3d413d31d29f1805d1191b0c60216c19d17e7cccdd5a8c5d1fd0c3ae82e038bf2a0e529fb54347f20394d68f0a28c133ac34ed98a831f7da743849f8cafec8bc22a7d4211f038379394d90cc269e6dc557e716e81f9783af8cf449fe81d7b162a6196b969490a41ea5e0903e53a00d965999292698a688241fba8eb2d7cfb57b5a1a40b2a1496fc8a0093187d167a7cdc36640ef070964c9b3d6da153dce900c2650a44c111000ad15f559398c28fa0c11e0f4efc8fde11cdd7fa9d03a7d21c733263603e92e348303270aebe401f4ae8d83a424f50959fb21c82024b6e0bd66076b5ec88a44a51b5c664e2133801b2c8319bd452ae7105b9692a8ee33835ded1be8e6bca05ace52ff18622d5b481cba311e4ab8a04894fa80b509833c514cdfbba77157d62fdbed2e95f20c80ad0397466c11aac7f2cc52e759f7c162716007b095d798a9bd37f6f6acb0be748d670b867f798e7ff12197ba3faa0edea4858fa95acf78ebaf47d24e96dda471b67a1c0552676b0cb7e5446ef1f786db9ce196d8874805ca929704d2b8e48aa396ca6fb69fe8fc91ed30612d53ae43c2cf1868fd993c08e0d05a5700f9b54010df3319ba5d76bc47f7c980b24e5c3d8efa982ae02a843c492c8c551d19138cd535cb8f0e43a9cfaa87dde334521fb709d59a248e');
INSERT INTO public.operation_revisions VALUES ('66e61b83-f949-4f2f-9a60-acc3d131020d', 1, '\x0166e61b83f9494f2f9a60acc3d131020d4fc008cfb6182da1f97aba457bbd9d8b8b724c514685d66c7749cc9edce5e32813fb9a3aeca778de38ccecac63abb2ce4a839ac4091db9284dc04a66eb599528d06a46c67014401dd2ad5fe1fbe5e95c1bb0fc2372fde39d05e3ef27ef35c2bc34d3313b96124065ad607d58f570a5eb840a4f70f6f15af414d85b30a1c8ad9d805dc83275c98f026ea7eb6ffb88ec2d202c2620dc28321cc33ae096a029ce342da6eae7a09ca820d71fe761713e8b925d2274623a08f7c030630882d1f0e074e1f3bdf3cd6559034be44485fb5109386553b9aeb7606433df32a7ffaf28ae764b3e7d4337d48bb8a30c6e66c56eabae14afe26b4811b4139e4f059b7125339acd82d17b936e65de77ca5545111e44f8a3c99e76b45edaafae6ff740c32738b1a44e2a3817031c64ee5803d25e263df6dca971cd11a3e66fd029911199bc302a854fadcb8d1591ff30edf83716f2f843fd392974a635146aabda161cdd8b4adda9ba6a2584171cccd53e21ba9e517b52d6cc223fd417f7f7c26bfe0a6698090f65549d5459395c03fe75465cc06b72ef1cd1a93b15d1ee3e79541afeebf03d25857de5b379b2d22e28daa6deb81401cbcf96112745a26d5fcd3b4ec495ad2db495defe0b5ad9499f4741c0d3f8f6118e859cc564b48a4a74c60be893b78417d2414c77209ee9df48bead4d2d695422f84511517423e9a0f7a74729a407695e4ff5b682a8d17594678c23eda1dcc48e2c22a0d943979f3392382322287e1119ccb9fdacbc39423b66b8634d19af62b51b6d585699d74bffe24b0c418b59413578225fd3c9f29a4e5a9591f4f592755519b9168786f72c5769c1c3f332fca13cb4717dae40811124ee4be53b90ffdbd2dcd877aeb55b1da89689c599234d41c068958952c79fcaae462055325ccfea1ac7e341da69cb6fc29b082ccf5bfdecfc16a8b3e38bc556d08ba6f00df6a9876af6fd6dd1fa3bf431d734f34b6925961224c941c6850d6a9d77423f5252758cb1060d53c6c4a4216ec179690aeb7db43ea28db5933c2c469f64633d9112a26900c92a6add525bb7896ed41fdac304055968befcb01908a7eac1f3e5da0884ba7f144b0cac00b6cc9c1d91b64516e1d28c9582518a246fcd93e6b8a24ec78c6998a5ab4746ef6197ae721c7ad02264a80daf23550412be98f6d1372d269f14b6983b270ff7b62aa7c4045758bd79394e015ca7e52ad4968b6534cccdd3d8474adf07355f7a6fc9bda2cddf73cf7adb87d50ba915de4f3d6970160bbd09d8597e4a67138de8e9ccd8078d42a4637ada9a87d5fd9c81106e960e6d5939f2e36dc891e99fce430692a219e47b635ac9c7ddaa0e6d306985b50c2f9e307b1de489fadeb25d0a4a695297d804535b34c0d6d27990368b1a84a3b312d4694d690b8954bfc5eb69ef410fd81ef78043224ec998aaeab1aef928df205543f49dbda12183a1b282b5e06465fe277bc20fa036d8d88763f97464001377da8f09175ba85839f9da363309f071536c231b99a1ab632bc53d64da52e59e2bac4f59ae9daa82f6e07ef1c60220bdc6830cb2ad07f2c76db0625ebe458f4e43cf0e67e3604b9b35f0cc1c2c7c09a57c233c43336db47e876a0307d7afadc223fe92f2d419594fa5ffe6a6efeb8c8306ba44fd789c759d459cb71022a67943949f5dbf7f88d99451c1add41cf84b921b84d8da2215cda93a4bda85cd02898794b550638fd3b9a56780340ab24cf2405eb5602804209f919426f93dee1988837f1856ec13e9000f0e17214b8e253eefd9112f8391f1bf756d12e22421578cd51ad10df6044ce81e851552c037722b5ccf80bafafe81a1fab70cb340ae6fa0ae3c304c0d3e4f007747dee58e705b3860dff910fb3f045bf060d29d2ece04f926830adf3e78361f9e0c46b9d9f3a64cbd657396baf6998af2d079d26762b6b78df8f79487cfdd257baf');
--
-- Data for Name: operations; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.operations VALUES ('c8d78b6f-9576-4c07-aa9e-1bb0e10c82e5', 1, 5, 1, 'succeeded', NULL, false, 'till.pay', '66313337-b132-4ce3-8449-63546159849c', 'b3d2b552-5e73-40a5-b0ed-848625315d77', NULL, '\x5a86992217078a5181b89e88ee679e176d4030f5ffe859539588248d28c3dd2a', '\xa5193b73520c0d6d78996dac0ea25ca4f153b5dc714ff913814e61bb64e0e83e', 'e2aeb989b85b65f2', '{requester,operator}', '{}', '{66313337-b132-4ce3-8449-63546159849c,03442196-7318-4b1a-9953-a1b254a928f5}', '2027-01-08 10:14:49.904259+00', '2027-01-08 10:14:49.989825+00', NULL, '30db112b-7fbb-4515-9e19-9b7f9eb53207', '2027-01-08 10:14:49.984836+00', '\x01c8d78b6f95764c07aa9e1bb0e10c82e527fa75ae97646284c2d3183773d9d9635af2cf3e43657c7dbb2c3dda282a1d3a014540ae4fca9928b03c6df3de70d9ffea34d664fec663a3cd6f84028b52b37dfa1e496e0af63579d06efe15d2600fd1f84c5dbfe2327f3c90013e34c87f549ee1e1c5fd79267cde8a6279cadbd49edd8a43f6dbc618ad8e74e14108dfb3fad54f87f3b147cfe1373c48b0242e484f8ca638afd918203a0a043c5a74e9f2c88a1bc1bd4219ccfe2f1d17e09bba7bbc30c6ecb2db5f902bac15af1f7c958432f86a42ad0f4d38a873b7c7dac9894e3f54609c5f6521d273b7b4324286e14cf1f91529d20d54d00208cec19feb51808362c98583253343e9561e29e1a6b742e6618ce6564ee539617df3e098719cfcf23ea5a49b78a0f1fd1a87526a56a9cef46c80cba4789a62515c41688500f6281b08c2a0570ae291ff299e3db320375413f649db325a784fd39e084dc393f69648c81247f45d5d0fcc14de13e21e5cd18cec58436cd4bb2e79ee82b4e6d8cdf1e28508f7788b2a1fd904749cda0de18f5dccb95fa82b3e2d4546fcac4f8b0b770fa9663e134e1edb7512cb7585d45339bc34b8404104497c6ae304fc161cc738146e5fc6f7f2d37a9b1e2d5510d860eb9b482e6891f1c04a182c90cdf5532aac3fb661362617e58cfee020f5b1b8b75d80e41488f812d68cdd7cb3c529df8a58de55fc6b019872af69c1ca186cdffd9347055f58de8d7425df728130d856cdcd0c1fdb11c06883f6d8ef2cb82c455db68a713b18f8c0188db202ac2dffa9a4a187174ed6c7aa99c4a8c14eb8fc6d5da9b6677eafc737f874f9d078f3e282f01734aa4a6bb1b683f5325022694e7f3dff5e6266441879d58a35cfc86307ec48b3f868198b2f9e7c93b78d68e04d7624ffba8706caa1387c697cb01c2132f01b0c408a28b833afe9fb7980f5df7a5ebb5acb2e10ad375de8f3a7b78a61ce5a458b2302153cab6b547a5c094f4b837aaaede941fe4b3a223d242750956bd6d41286b9599149446388943bcde6bda9fe92046e3a455ee7c0c6ed2490');
INSERT INTO public.operations VALUES ('66e61b83-f949-4f2f-9a60-acc3d131020d', 2, 2, 1, 'pending', NULL, false, 'till.pay', '66313337-b132-4ce3-8449-63546159849c', 'b3d2b552-5e73-40a5-b0ed-848625315d77', NULL, '\xd672478de6745aece8270fd54cdd38618590ab51d33309d9219f652bd027cce0', '\xa9dc6258b4049c8c9d804cade5d0157940e0b35fc210d9030cd0cf33b8c2eb57', 'e2aeb989b85b65f2', '{requester,operator}', '{operator}', '{66313337-b132-4ce3-8449-63546159849c}', '2126-12-15 10:14:50.039979+00', '2126-12-15 10:14:50.050526+00', '2126-12-15 18:14:50.039925+00', NULL, NULL, '\x0166e61b83f9494f2f9a60acc3d131020df3429d475fca3c77be7fccff106f400c24667d78cf58eedb69295b8ce104f2b41c41fcadabef8ff585ffe2a399e83ab720081b58203d68e14ff805bbd0ce9c076542f67c926f5b92f760c07b9d8244338360ac5795d652686f286859807352ce11f16ac59ba1d0cb52e08da6c6bd05c50815de86f0c3f87abdb144e02879ab7f84b07216b98daf17b7664089bf72e8fe757a37029c92dafce750b2b891f291d76e5afd1fd0373f036e763aa568d26f991aa5b289ab411b768d3b0b903777357c8940a41248a15260ba3b40dd3c30eb56e1be18d67ba08ebb01864f5f941ec019a717f078e8e6c714b2a6221277700408ac12bbb88c7ef15085bafc74c877a0aa4717766b4e72cc96c761a73ca2c19f0cee946f61d52983d6005bc47dfc9864be1cfb04951bd665e345bbaea43132cc5eea');
--
-- Data for Name: passages; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.passages VALUES ('61e4ed90-2fd7-42d1-980e-3519b29b25d7', 0, '\x0161e4ed902fd742d1980e3519b29b25d72afd7d21ac7c84263535dd59734e31749bfe96bf4871563447b7d513c131983d007e1ed98604254fc94f88fa6af0302dded82e2ea1077d4aaeaf2a31b9cdaca210eef71f914c1bb3a983e8c2273c26e958df8201d42df1b1024584a4a00dccf836c8cdedb43f800c68076c8cc9ef53cc3da1bb13892e49a263c542e29d7d1fa5d055fbb0766243174e2fdb2547957eb2e4264c8bec5c');
--
-- Data for Name: people; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES ('66313337-b132-4ce3-8449-63546159849c', 1, '\xc2bd767a087b6d06368f6acfecec48a5b9b1a20e461b24f2651acd6b36d87418', '\xc2bd767a087b6d06368f6acfecec48a5b9b1a20e461b24f2651acd6b36d87418', '{employee}', false, '\x0166313337b1324ce3844963546159849c31d8fcaef9fc0da87d910c49c34e161fdc2f94c8bf6108168d6becad84ab164c485a1f827dfece984e9d7ec7873ecb4bf92c254919b8471333f2b0f8ac89a52d1bfdb9be17e8a05c64c3c04c97f3e6cf13a66d3394aa4495bde4645ab8d9540901258233a411b5d12683abba526ba0f1d6e21c13bf17237d3de979f17bab9ce89d6073a575d7335a869a885e135a5ebf67faf670d998fb1785bc974a1f03330efcc738539d226271a6020928cd3d335ab5748d167672c15fbeefbb6b726a3b2cb7c0f78e3062e10cd2237dd45a232593096b860d212e423232806addb1e7dea2ff669b035228c32e98d71672216f9861aa70d3d09ad8b86f9e9d80ed5d9db769eec344c6c1a95e01c1693951b10a78ef75e8e0cafb15436bcdb8');
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES ('03442196-7318-4b1a-9953-a1b254a928f5', 2, '\x9ef46be161851eb5450225be3810df3098d097e0e1a5f79bace17ea07ed97a52', '\x9ef46be161851eb5450225be3810df3098d097e0e1a5f79bace17ea07ed97a52', '{operator}', false, '\x010344219673184b1a9953a1b254a928f50808821725eb52429dd3b2df6f30542a51ce1e60a5712ea0ccdbd720c3f3243483674e5d2634905882df8ed74ad003ff8a33bc58cdf5c43233b0a583397da21f13272d71d7a59ca1e4f975ade10aac9cb2e58edef0498d5d912cb0012789d4a883eee4513bef6db02835da9cb611e64e1d6ba127bc0b3dc9a5166be277bc35472222bd91a3d3763510c00e260d0a11356ab343a454c4d7339a9dea6487d3d7983ded66cad61a308a2f1491ea274ff1cad4f40933bf94b289673961ec7bd7fc96de28456e1c6c2be0ecc3ce54dbab8593fa6b6fcc0fe325b2d56ba671c7261aacb9eac86785828f46cdecac7ea67140a98bb4eb211e91acd7bb8f4d0868bc112a681d1ae0dd3da81d8ae75f95a207b96c38e923f9f0f115510909');
--
-- Data for Name: policy_versions; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.policy_versions VALUES ('e2aeb989b85b65f2', '2027-01-08 10:14:49.150871+00', '\x0100000000000000000000000000000000973d5fa4bc07b3cea7129d853d5ac3ad93ae7604bbc0d181a654624a648915aa54f2c4c0b219a6a9100b992c98b7aa1ad1f7bcde520b62b6fc85582de9c40e29b958b57d0cdf6547bae3a4d98e93c8ec1a1beb86601e97dcff94d07c9dbe773d5dffecbe777915f3b8235d7fa4e072b14950fdb9db78937b2083626672a2d55c7a17c6db780cf065cc6144b5305b390681bb499e05fba939cd699afb3dd170');
--
-- Data for Name: processes; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: procrastinate_events; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: procrastinate_jobs; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: procrastinate_periodic_defers; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: procrastinate_workers; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: reservations; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.reservations VALUES ('c8d78b6f-9576-4c07-aa9e-1bb0e10c82e5', -7170190225158308677, '2027-01-08 10:14:49.993286+00', '\x0100000000000000000000000000000000dfa55d5af7fd446ed0a3cecd4618af114588d283a3f28b2d75a99ab7ea546cdb1f41c194deab632492b300d0c56ad492493ee483921af0866456078f08f80bfcaaf8dc2cf57eb11669c017b10776118983fbd4dfc84bdddb7b8fdb6600');
INSERT INTO public.reservations VALUES ('c8d78b6f-9576-4c07-aa9e-1bb0e10c82e5', -4684948398116655652, '2027-01-08 10:14:49.993304+00', '\x0100000000000000000000000000000000b540b542e3242e94f9444b3c9925b5b8cec8394ae89821809d05692b8086395cdc2e66e6e7b996c13cfa5fc9fb38e7b361e51ef93cebc07c61c7af10db517e2770f3e0a8282989552c557f1589a781a64365b9e0b2387d200f20819637');
INSERT INTO public.reservations VALUES ('c8d78b6f-9576-4c07-aa9e-1bb0e10c82e5', 4433625244528995702, '2027-01-08 10:14:49.993309+00', '\x0100000000000000000000000000000000b90ac9a4e494644286537d8c9782a5d1b65e88d8fb389642067659e9c62255613e7ffaa64845edb26cb973500e2d0f48c396fe3430dc3032194060ccc93c41c1dc3f491c338842c57f3938bef1c4ce7955a3b1bcd01b0a1431ddb6fd3e');
INSERT INTO public.reservations VALUES ('66e61b83-f949-4f2f-9a60-acc3d131020d', -7170190225158308677, 'infinity', '\x0100000000000000000000000000000000f8ecbf84d15e3e6b10fef1f5ff55223e9b5c6127c520399c8f2b145c360b71ac1893053fe953cf41eaccfee59c219bcc69f9266a4c2c9f5fa778b7fc1e0682f63fa4d55ad209f3bd62e081692236f3dfb83f45ac82b3de807a2ecf3616');
INSERT INTO public.reservations VALUES ('66e61b83-f949-4f2f-9a60-acc3d131020d', -4684948398116655652, 'infinity', '\x01000000000000000000000000000000003e89e130ebe5a8aa868f837be56a012fc9ceea0a9247266e8d21d2b765c85739deabbc2f373175d44b9e944682d6e216b0481e45763e7496ee1023f37c13cf0faef298f8ef17659b4a05c2647bf7a62b8b60f0899f64224ce612e5a953');
INSERT INTO public.reservations VALUES ('66e61b83-f949-4f2f-9a60-acc3d131020d', 4433625244528995702, 'infinity', '\x0100000000000000000000000000000000e6bc017efcecd2b43ef3b3bff3fd2df670ae0b6b7b94d1832f1f604f2ef42f8d0eecf83558e8fbd35014bfaecc7cf85857e8b59a96aa4e26d4c1e27b0f1161a054f148424b2637fa422242cc79bd899e32358a521f9e1d04b781e6156d');
--
-- Data for Name: retired_ids; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: runs; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.runs VALUES ('8db60439-6ea7-4ae9-9a10-cd08ee8c12d8', 'b3d2b552-5e73-40a5-b0ed-848625315d77', 0, 'message', 'parked', '\x01b3d2b5525e7340a5b0ed848625315d7714c097b92cfbc10ee21e1fa0e7ec410ad3e688d6cf2d01238013cbffe25e76bcf72527c56e9f7972b54edfb5a513a378ec73300e1ce5a6ab8e00c8de71ef7989785838c00ded13be8b484716fd039406fa63c390c2c58c84e2fb8ad246b1fc7229789f3795878c77660b76682ac0e60400909c18403f6e355ed6648029bf14fc1985d1301a1022c0b438a61681731cf6bcc119bb138b56c2358eb533bcb1c117ac821174eb', NULL, '30db112b-7fbb-4515-9e19-9b7f9eb53207', '2027-01-08 10:14:49.818969+00', 1, false, false, '2027-01-08 10:14:49.818969+00', '2027-01-08 10:14:49.892333+00');
INSERT INTO public.runs VALUES ('7402345e-3d51-4ebd-91fc-3a395af36d48', 'b3d2b552-5e73-40a5-b0ed-848625315d77', 9, 'delivery', 'finished', '\x01b3d2b5525e7340a5b0ed848625315d77987119ea01a27bdc75f564a2638cbcf7129009b2b80c9518d477e94b204a71b192778b304222129250c7eeb73f0bcb2962dbc214abcc6989d0993f1655473d650ce2974bc057b6aab36750ac2da5450d4f6119', NULL, '30db112b-7fbb-4515-9e19-9b7f9eb53207', '2027-01-08 10:14:49.995173+00', 1, false, false, '2027-01-08 10:14:49.992021+00', '2027-01-08 10:14:50.008357+00');
INSERT INTO public.runs VALUES ('cc3e822b-c624-4711-bf2f-4ac771b8d1ae', 'b3d2b552-5e73-40a5-b0ed-848625315d77', 13, 'message', 'parked', '\x01b3d2b5525e7340a5b0ed848625315d778c1ac60818268b709839eacf159c7498560e115ac6ad71148876d2e4b75d391c58f5c92419ba7d01f199620fd8b081d5d34028366e6ed2b41f13c0394329075e6554e41397467c4c60fb5575130cfcb496daea0d91b6f90ac39b343155aebf861ee29df945ecc5d948074d6919556c14e5e78d52e7f769ac859b7bc6b96fbcb524a5797321d396d999363c30f03ca89ab9495916cdcf7f154a8903ee0e1fd0e500', NULL, '30db112b-7fbb-4515-9e19-9b7f9eb53207', '2027-01-08 10:14:50.018918+00', 1, false, false, '2027-01-08 10:14:50.018918+00', '2027-01-08 10:14:50.034588+00');
--
-- Data for Name: schedules; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: schema_version; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.schema_version VALUES (1);
--
-- Data for Name: second_factor_failures; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: second_factors; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: sign_in_failures; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: stop_switch; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.stop_switch VALUES (true, '\x010000000000000000000000000000000056ae5104a9817f4f34b3fd735c885448e551816734ffb36a8f4338abcb8a827d39798870b94465e97a48955153a3b4cd3138293b13');
--
-- Data for Name: thread_rejections; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: threads; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.threads VALUES ('b3d2b552-5e73-40a5-b0ed-848625315d77', '66313337-b132-4ce3-8449-63546159849c', 'default', '\x01b3d2b5525e7340a5b0ed848625315d7722f9bbbcafca9f466c3ef354f9f47268fa59cb160fb13acbd5c5d97e1f6f51481e7b2be122417a84400eb6e10a3330e473b7761758632c2c025cfb169253a4d08cd16f7e3e81249c2a9972029fbcd67473e2712f2e46875eb70d339d6756ddf9661f209117630f1ccd82776fe1abfa91369eff4b8b349a9222f97edb139d', NULL, '\x01b3d2b5525e7340a5b0ed848625315d77fe4b1e4af21fcb441724130b6ae001b89868bb9d1060bc67b8f2c52736793bd7c8a69799f2b5136297ab8e1fccafc06446c0c7158e7d65cd8f3a860570db94cfed5fdf33819049be89d98c1ee94c0e39784a1c20b8408a331b7eea5195b1235818f3ffc281b2646364ea9d198e14e50c25eb672567de11b78b7d41c9dab943aa525cab4234f20f2f9600104241ff846d7c2ebb26f8251f390a06a6fe0a8e5b5f8e7bd77d7dcd9d704c488d84313b534a93393c4bac224f1286fb60f009dffa9b0a7e09bc5889667d6804cfd93ec9e651fae59502b24867b47f904d5ecc32cce59333570796b90d80e5477ae8a12f289eeb9178d6e85453668155fa0f5ee70dc43df7ec7d55ebd5eb5022e730c2517a1b204915e51530f2552a0887bdd5ed80c747b5b9340c9bbbdd300513f67ffd07cbcfbb529582848ac08ab9ef422c28d45206460f2a90c75f981bbe6f1f4cf7381653643b39c14dcb0e13a0ab4489a66e8051a114cdfcc246651fefb2cc', false, 6, 19, '2027-01-08 10:14:49.816372+00', '2027-01-08 10:14:50.051235+00');
--
-- Data for Name: token_usage; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.token_usage VALUES ('2027-01-08', '66313337-b132-4ce3-8449-63546159849c', 720);
--
-- Data for Name: tool_pins; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.tool_pins VALUES ('till.pay', '\x86f0aa13875e66838f95fa5f751a49e447e811224d190689149c29dc8ebb86cc');
--
-- Data for Name: traces; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.traces VALUES ('8db60439-6ea7-4ae9-9a10-cd08ee8c12d8', 'b3d2b552-5e73-40a5-b0ed-848625315d77', '2027-01-08 10:14:49.826071+00', '\x01b3d2b5525e7340a5b0ed848625315d771b6b188995cb55ba9c8386936c6411bbd6c4706e04b9595b9ade9f8c45a836425b509bda2cc8661ec9324f0401bf4c4e233b3ae92afc6e19e90b738261c82f379c14c5a1cddca347649bf6fa597042d2d1890e8db7b155335e1db3ec125b7f69b1e92068aeb5d4a25d40dd8f02886491a4c12a6f403d4578d49af48a1ea9bc6b0f9637dd7aba066e2a0808b0a37bb809561de686d3163556bcb3978e9950beb360da3cd3db19ce636fbab5f26ca60b43e7fd2d7b1b6ad81110828b1707b424b7370dc184851cbdd717a9d2b015a5ac1bddc1483a7dac93d7b2c90c10856563e46c8f76938dba2a1d9e133a8d746f5de7460d74135bdff160839e894ff5e743068cbd46f716f5162eea57c2a9ee41995e32122b20dc2b6a8a0f3b7ee4e5239613c41d87ba2c41c9199e1c090c3632b05ba9b4b658fd9cca014c27690ee01205ed2df03164f23e6f1c213c2dfcc9ad9e0aba28041539db77ec73427ab66b2b3eb2bf9dc070f8f1a0a3cd4086bdc9675ddbc9e59993399e6c43796286e1cf984c7619bc587fd1df6177d3aa0172d186a9e1aaf715edd027ba4ad7a83451f6f2d5966754dfc2dd2e22905f484cc7bc8cf0e45b6f8a0c2faa96bf53406d03b277cc5476255483b15a20b15e23a8f9d032cc76e125a7f280e896b3d2d4cd294b9df002adc6efa3964955c1dac025e79d90567bd5016d2293bee2e9cdf2536872bfb0de85c03f9a6b14559f72cdfabb2e0cbcded402b7ee6813a8ac8b3fe4eb1551155073ab61356268f2d797a1e68283d7344b2e494f1bacc0e0c166cddc433ce7d515e6289cd4ae31ff0f972d7b826bce62f97cead1eb05081818b71778f9f9ac693b61438ec5109e58cf769185b27b05321c87b68939436236d2cd0c1bd9aa1d9f21fa6e3346a5e0fed7369839a20983c593b124a27932260f43369eb10b331bf505762fa579d655d2fa77895d938684acaf0d396730');
INSERT INTO public.traces VALUES ('7402345e-3d51-4ebd-91fc-3a395af36d48', 'b3d2b552-5e73-40a5-b0ed-848625315d77', '2027-01-08 10:14:49.998279+00', '\x01b3d2b5525e7340a5b0ed848625315d77f85f353afab7d07efb6bb005a210902fdf394417dc59b1c9a18ea7fa76969b0e81b398870643a942adb8af98c09ecc6f5e49795527cf3902261fa26700df87257d618505a08a6bcef5de1ca02917088b86a2fd6168b482d36a8b5a7ad59b35c649144e0dc699cdb8024b0143628dac9b21f48ce475cb0855877ae3e35927433d0c9a40f1d95b63a2051c15cf5dc7d9ed8bd28e312f260a4289737494ddebb3d2c15201e21ec4d1dad2248ccddf9dbe6ad82726b8f92a4b717e157a4f754de29a51992ce1e48c29bc76e2071073d3df87b699a462c1cb6f2149fafa35153fbb40bda78a62c6e866f925271067736c7f21a07e14e192b515a440809f3698ea74db8727a9f1482ce749a1f2a5e500b976df5db65ce659c442e554921cf9649c10c859e423eea3ec1adda9419f50dd2e9171daf140db31bd47d2dc36d0a6b018d31a4aa846d45c991b7308572b5eb5c53b1819920f3a541933c699bb397927eb90ac9255502814483d21e2e954a8b6761773c6e085b97654b41e8bd18bdfacd91cfd40510913c10b2ac167ab4297a5c252b6815b822339f70d5485280e56917eb85528e0784bb88061a9407a4edec1ece6d3e4b32350007bb505332400b4b55848211564ee0c7e652b79af5dae918c5061f524879d4db0502732ff1bbb436222866d1435df96a04b0747e1c975b755db5552b1aa1e836b6257e40dd4ed61e6b19887e5ba6f47485db915f8b647800e6822b9b3fdbb21a647cdbc6240470a18fac543eb219c0e72bdc84a44b8eca68d75c364e7784c1555586d6b209d0754c1132e3043e808f76386a96dd88ec597b5ef7968b3b52ab4f5175246cc7ab932ecc377c6ce29ad79c7e95a847aaf684c4b91519b456093c48f39a566');
INSERT INTO public.traces VALUES ('cc3e822b-c624-4711-bf2f-4ac771b8d1ae', 'b3d2b552-5e73-40a5-b0ed-848625315d77', '2027-01-08 10:14:50.022503+00', '\x01b3d2b5525e7340a5b0ed848625315d77c259154ba3252f1f4bc242de0d7c1eaee3474b8b82dd7d5df54b22f5d1b730534a94e95283930196fcbf9760c1df21f0301c270e7a3033b2950d5b396972532bf7bb8402039b1fb7528b5c1d990cceba6eaafdafc1ef125749daeb9b7ba9c76d7d525d1dfe32387b65b7fc85aa4b78a0bf83fc000d730014126d0c861c13c9b7690fa5f5ba61e2e933038bbb0f9a97abbb771f99f2cb92fcbbffb5ead76523ffa31875ca7ca944304e8e8d3f58d93c0b631845a64573450e3be53266c90416fd588debf021286256a9163c17a71603ac75319715d401cee81f3a0ba2d7ab3e7a9f060044e14cf9199a87187599c8d1d41ca1b8e63a17e56dc00ef035b3595bb66e5479204f2abf5f290a097bce5ba491ec956889bd36b211b48f1dc4e87bf0c54e3f5db8493619fb03fa61ba90aa3174f4e7700c7be9be09ce2e9b444e5b0389c2374c2fb1c3b25b11594db792ad77b5eddf1f3304e79143ce4874cc4e4209f5a54051fc2f1020a62c9eb5126a2fc7a3169feb0a411a602cee86239290c2f52fafe0e8701607082a17c91f538f96f406c3a1d7e0505c7496b88f7eb0523c9420ff6191427195063b8eef53bff3d489091e0313db92ae4c8b1fc312a1f4f59ce9cccaae5d4b129674c0fb36ae14dd5524714635873d4e0705d33309a090012ab90232c5b75adcef208574a5b71b7efc2ab1a5b47ec82f0f343b6a223266c13de8bc389875bc5c547dc6c7b1e1f04d5693712667d4eece2437ddd6d31d0749ee86019bed8b984493e55544c06afa05ef8fe46f4fabfa2719912558317afb928b81fe4bc44cbcd81ad1c4ffc193af4cba83b9d14f182035c6e57980cf76004f43050037772700837a4ff8cd184e750bb1ff3c5c155c56489a3b75a5ffc77d75f3d19fed9abaefe492b087f8f155b389bd6e34ddcf4093041e1c6945ab7daf84099f6afd97b5ce534c1b5d039dec15');
--
-- Name: erasures_number_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--
SELECT pg_catalog.setval('public.erasures_number_seq', 1, false);
--
-- Name: knowledge_changes_number_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--
SELECT pg_catalog.setval('public.knowledge_changes_number_seq', 3, true);
--
-- Name: operation_numbers; Type: SEQUENCE SET; Schema: public; Owner: -
--
SELECT pg_catalog.setval('public.operation_numbers', 2, true);
--
-- Name: people_number_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--
SELECT pg_catalog.setval('public.people_number_seq', 2, true);
--
-- Name: procrastinate_events_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--
SELECT pg_catalog.setval('public.procrastinate_events_id_seq', 1, false);
--
-- Name: procrastinate_jobs_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--
SELECT pg_catalog.setval('public.procrastinate_jobs_id_seq', 1, false);
--
-- Name: procrastinate_periodic_defers_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--
SELECT pg_catalog.setval('public.procrastinate_periodic_defers_id_seq', 1, false);
--
-- Name: procrastinate_workers_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--
SELECT pg_catalog.setval('public.procrastinate_workers_id_seq', 1, true);
--
-- Name: account_changes account_changes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.account_changes
    ADD CONSTRAINT account_changes_pkey PRIMARY KEY (id);
--
-- Name: attachments attachments_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.attachments
    ADD CONSTRAINT attachments_pkey PRIMARY KEY (id);
--
-- Name: audit_deliveries audit_deliveries_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.audit_deliveries
    ADD CONSTRAINT audit_deliveries_pkey PRIMARY KEY (destination);
--
-- Name: audit_entries audit_entries_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.audit_entries
    ADD CONSTRAINT audit_entries_pkey PRIMARY KEY (id);
--
-- Name: audit_head audit_head_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.audit_head
    ADD CONSTRAINT audit_head_pkey PRIMARY KEY (single);
--
-- Name: checkpoint_blobs checkpoint_blobs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.checkpoint_blobs
    ADD CONSTRAINT checkpoint_blobs_pkey PRIMARY KEY (thread_id, checkpoint_ns, channel, version);
--
-- Name: checkpoint_pruning checkpoint_pruning_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.checkpoint_pruning
    ADD CONSTRAINT checkpoint_pruning_pkey PRIMARY KEY (only_row);
--
-- Name: checkpoint_writes checkpoint_writes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.checkpoint_writes
    ADD CONSTRAINT checkpoint_writes_pkey PRIMARY KEY (thread_id, checkpoint_ns, checkpoint_id, task_id, idx);
--
-- Name: checkpoints checkpoints_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.checkpoints
    ADD CONSTRAINT checkpoints_pkey PRIMARY KEY (thread_id, checkpoint_ns, checkpoint_id);
--
-- Name: collections collections_name_mark_key; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.collections
    ADD CONSTRAINT collections_name_mark_key UNIQUE (name_mark);
--
-- Name: collections collections_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.collections
    ADD CONSTRAINT collections_pkey PRIMARY KEY (id);
--
-- Name: credentials credentials_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.credentials
    ADD CONSTRAINT credentials_pkey PRIMARY KEY (id);
--
-- Name: credentials credentials_secret_hash_key; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.credentials
    ADD CONSTRAINT credentials_secret_hash_key UNIQUE (secret_hash);
--
-- Name: data_keys data_keys_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.data_keys
    ADD CONSTRAINT data_keys_pkey PRIMARY KEY (id);
--
-- Name: decisions decisions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.decisions
    ADD CONSTRAINT decisions_pkey PRIMARY KEY (operation_id, mac);
--
-- Name: delegations delegations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.delegations
    ADD CONSTRAINT delegations_pkey PRIMARY KEY (id);
--
-- Name: document_files document_files_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.document_files
    ADD CONSTRAINT document_files_pkey PRIMARY KEY (document_id);
--
-- Name: documents documents_collection_id_name_mark_key; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.documents
    ADD CONSTRAINT documents_collection_id_name_mark_key UNIQUE (collection_id, name_mark);
--
-- Name: documents documents_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.documents
    ADD CONSTRAINT documents_pkey PRIMARY KEY (id);
--
-- Name: enclosures enclosures_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.enclosures
    ADD CONSTRAINT enclosures_pkey PRIMARY KEY (operation_id, id);
--
-- Name: erasures erasures_number_key; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.erasures
    ADD CONSTRAINT erasures_number_key UNIQUE (number);
--
-- Name: erasures erasures_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.erasures
    ADD CONSTRAINT erasures_pkey PRIMARY KEY (person_id);
--
-- Name: events events_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (thread_id, seq);
--
-- Name: feedback feedback_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.feedback
    ADD CONSTRAINT feedback_pkey PRIMARY KEY (thread_id, message_id);
--
-- Name: idempotent_replies idempotent_replies_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.idempotent_replies
    ADD CONSTRAINT idempotent_replies_pkey PRIMARY KEY (key_mark);
--
-- Name: keyring_holders keyring_holders_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.keyring_holders
    ADD CONSTRAINT keyring_holders_pkey PRIMARY KEY (process);
--
-- Name: keyring_keys keyring_keys_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.keyring_keys
    ADD CONSTRAINT keyring_keys_pkey PRIMARY KEY (name);
--
-- Name: knowledge_changes knowledge_changes_number_key; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.knowledge_changes
    ADD CONSTRAINT knowledge_changes_number_key UNIQUE (number);
--
-- Name: knowledge_changes knowledge_changes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.knowledge_changes
    ADD CONSTRAINT knowledge_changes_pkey PRIMARY KEY (id);
--
-- Name: known_payees known_payees_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.known_payees
    ADD CONSTRAINT known_payees_pkey PRIMARY KEY (hash);
--
-- Name: legal_holds legal_holds_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.legal_holds
    ADD CONSTRAINT legal_holds_pkey PRIMARY KEY (person_id);
--
-- Name: limit_tallies limit_tallies_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.limit_tallies
    ADD CONSTRAINT limit_tallies_pkey PRIMARY KEY (scope, span);
--
-- Name: memories memories_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.memories
    ADD CONSTRAINT memories_pkey PRIMARY KEY (person_id, mark);
--
-- Name: message_counts message_counts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.message_counts
    ADD CONSTRAINT message_counts_pkey PRIMARY KEY (person_id);
--
-- Name: notices notices_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_id_key UNIQUE (id);
--
-- Name: notices notices_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_pkey PRIMARY KEY (operation_id, kind, occasion, channel);
--
-- Name: operation_revisions operation_revisions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.operation_revisions
    ADD CONSTRAINT operation_revisions_pkey PRIMARY KEY (operation_id, revision);
--
-- Name: operations operations_number_key; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.operations
    ADD CONSTRAINT operations_number_key UNIQUE (number);
--
-- Name: operations operations_origin_key; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.operations
    ADD CONSTRAINT operations_origin_key UNIQUE (origin);
--
-- Name: operations operations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.operations
    ADD CONSTRAINT operations_pkey PRIMARY KEY (id);
--
-- Name: passages passages_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.passages
    ADD CONSTRAINT passages_pkey PRIMARY KEY (document_id, number);
--
-- Name: people people_login_key; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.people
    ADD CONSTRAINT people_login_key UNIQUE (login);
--
-- Name: people people_number_key; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.people
    ADD CONSTRAINT people_number_key UNIQUE (number);
--
-- Name: people people_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.people
    ADD CONSTRAINT people_pkey PRIMARY KEY (id);
--
-- Name: policy_versions policy_versions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.policy_versions
    ADD CONSTRAINT policy_versions_pkey PRIMARY KEY (version);
--
-- Name: processes processes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.processes
    ADD CONSTRAINT processes_pkey PRIMARY KEY (id);
--
-- Name: procrastinate_events procrastinate_events_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.procrastinate_events
    ADD CONSTRAINT procrastinate_events_pkey PRIMARY KEY (id);
--
-- Name: procrastinate_jobs procrastinate_jobs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.procrastinate_jobs
    ADD CONSTRAINT procrastinate_jobs_pkey PRIMARY KEY (id);
--
-- Name: procrastinate_periodic_defers procrastinate_periodic_defers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.procrastinate_periodic_defers
    ADD CONSTRAINT procrastinate_periodic_defers_pkey PRIMARY KEY (id);
--
-- Name: procrastinate_periodic_defers procrastinate_periodic_defers_unique; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.procrastinate_periodic_defers
    ADD CONSTRAINT procrastinate_periodic_defers_unique UNIQUE (task_name, periodic_id, defer_timestamp);
--
-- Name: procrastinate_workers procrastinate_workers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.procrastinate_workers
    ADD CONSTRAINT procrastinate_workers_pkey PRIMARY KEY (id);
--
-- Name: reservations reservations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.reservations
    ADD CONSTRAINT reservations_pkey PRIMARY KEY (operation_id, scope);
--
-- Name: retired_ids retired_ids_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.retired_ids
    ADD CONSTRAINT retired_ids_pkey PRIMARY KEY (hash);
--
-- Name: runs runs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (id);
--
-- Name: schedules schedules_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.schedules
    ADD CONSTRAINT schedules_pkey PRIMARY KEY (id);
--
-- Name: schema_version schema_version_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.schema_version
    ADD CONSTRAINT schema_version_pkey PRIMARY KEY (version);
--
-- Name: second_factor_failures second_factor_failures_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.second_factor_failures
    ADD CONSTRAINT second_factor_failures_pkey PRIMARY KEY (person_id);
--
-- Name: second_factors second_factors_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.second_factors
    ADD CONSTRAINT second_factors_pkey PRIMARY KEY (person_id);
--
-- Name: sign_in_failures sign_in_failures_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.sign_in_failures
    ADD CONSTRAINT sign_in_failures_pkey PRIMARY KEY (login);
--
-- Name: stop_switch stop_switch_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.stop_switch
    ADD CONSTRAINT stop_switch_pkey PRIMARY KEY (only_row);
--
-- Name: thread_rejections thread_rejections_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.thread_rejections
    ADD CONSTRAINT thread_rejections_pkey PRIMARY KEY (thread_id, operation_id);
--
-- Name: threads threads_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.threads
    ADD CONSTRAINT threads_pkey PRIMARY KEY (id);
--
-- Name: token_usage token_usage_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.token_usage
    ADD CONSTRAINT token_usage_pkey PRIMARY KEY (day, spender);
--
-- Name: tool_pins tool_pins_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.tool_pins
    ADD CONSTRAINT tool_pins_pkey PRIMARY KEY (tool);
--
-- Name: traces traces_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.traces
    ADD CONSTRAINT traces_pkey PRIMARY KEY (run_id);
--
-- Name: attachments_thread_id_idx; Type: INDEX; Schema: public; Owner: -
--
CREATE INDEX attachments_thread_id_idx ON public.attachments USING btree (thread_id);
--
-- Name: audit_entries_action_id_idx; Type: INDEX; Schema: public; Owner: -
--
CREATE INDEX audit_entries_action_id_idx ON public.audit_entries USING btree (action, id);
--
-- Name: audit_entries_actor_id_idx; Type: INDEX; Schema: public; Owner: -
--
CREATE INDEX audit_entries_actor_id_idx ON public.audit_entries USING btree (actor, id) WHERE (actor IS NOT NULL);
--
-- Name: audit_entries_chain; Type: INDEX; Schema: public; Owner: -
--
CREATE UNIQUE INDEX audit_entries_chain ON public.audit_entries USING btree ("position") WHERE ("position" IS NOT NULL);
--
-- Name: audit_entries_operation_id_idx; Type: INDEX; Schema: public; Owner: -
--
CREATE INDEX audit_entries_operation_id_idx ON public.audit_entries USING btree (operation, id) WHERE (operation IS NOT NULL);
--
-- Name: audit_entries_subject_id_idx; Type: INDEX; Schema: public; Owner: -
--
CREATE INDEX audit_entries_subject_id_idx ON public.audit_entries USING btree (subject, id) WHERE (subject IS NOT NULL);
--
-- Name: audit_entries_unlinked; Type: INDEX; Schema: public; Owner: -
--
CREATE INDEX audit_entries_unlinked ON public.audit_entries USING btree (id) WHERE ("position" IS NULL);
--
-- Name: collections_owner_id_idx; Type: INDEX; Schema: public; Owner: -
--
CREATE INDEX collections_owner_id_idx ON public.collections USING btree (owner_id);
--
-- Name: credentials_person_id_idx; Type: INDEX; Schema: public; Owner: -
--
CREATE INDEX credentials_person_id_idx ON public.credentials USING btree (person_id);
--
-- Name: data_keys_keyring_key_idx; Type: INDEX; Schema: public; Owner: -
--
CREATE INDEX data_keys_keyring_key_idx ON public.data_keys USING btree (keyring_key);
--
-- Name: data_keys_owner_id_idx; Type: INDEX; Schema: public; Owner: -
--
CREATE INDEX data_keys_owner_id_idx ON public.data_keys USING btree (owner_id);
--
-- Name: decisions_person_id_decided_at_idx; Type: INDEX; Schema: public; Owner: -
--
CREATE INDEX decisions_person_id_decided_at_idx ON public.decisions USING btree (person_id, decided_at);
--
-- Name: delegations_delegate_id_idx; Type: INDEX; Schema: public; Owner: -
--
CREATE INDEX delegations_delegate_id_idx ON public.delegations USING btree (delegate_id);
--
-- Name: delegations_delegator_id_idx; Type: INDEX; Schema: public; Owner: -
--
CREATE INDEX delegations_delegator_id_idx ON public.delegations USING btree (delegator_id);
--
-- Name: documents_coalesce_idx; Type: INDEX; Schema: public; Owner: -
--
CREATE INDEX documents_coalesce_idx ON public.documents USING btree (COALESCE(embedded_with, ''::text)) WHERE (postings IS NOT NULL);
--
-- Name: events_by_age; Type: INDEX; Schema: public; Owner: -
--
CREATE INDEX events_by_age ON public.events USING btree (created_at) WHERE (kind <> 'message'::text);
--
-- Name: feedback_given_at_idx; Type: INDEX; Schema: public; Owner: -
--
CREATE INDEX feedback_given_at_idx ON public.feedback USING btree (given_at);
--
-- Name: idempotent_replies_expires_at_idx; Type: INDEX; Schema: public; Owner: -
--
CREATE INDEX idempotent_replies_expires_at_idx ON public.idempotent_replies USING btree (expires_at);
--
-- Name: idx_procrastinate_jobs_worker_not_null; Type: INDEX; Schema: public; Owner: -
--
CREATE INDEX idx_procrastinate_jobs_worker_not_null ON public.procrastinate_jobs USING btree (worker_id) WHERE ((worker_id IS NOT NULL) AND (status = 'doing'::public.procrastinate_job_status));
--
-- Name: idx_procrastinate_workers_last_heartbeat; Type: INDEX; Schema: public; Owner: -
--
CREATE INDEX idx_procrastinate_workers_last_heartbeat ON public.procrastinate_workers USING btree (last_heartbeat);
--
-- Name: notices_channel_try_at_idx; Type: INDEX; Schema: public; Owner: -
--
CREATE INDEX notices_channel_try_at_idx ON public.notices USING btree (channel, try_at) WHERE (try_at IS NOT NULL);
--
-- Name: operations_batch_id_state_number_idx; Type: INDEX; Schema: public; Owner: -
--
CREATE INDEX operations_batch_id_state_number_idx ON public.operations USING btree (batch_id, state, number) WHERE (batch_id IS NOT NULL);
--
-- Name: operations_created_at_number_idx; Type: INDEX; Schema: public; Owner: -
--
CREATE INDEX operations_created_at_number_idx ON public.operations USING btree (created_at, number);
--
-- Name: operations_deadline_number_idx; Type: INDEX; Schema: public; Owner: -
--
CREATE INDEX operations_deadline_number_idx ON public.operations USING btree (deadline, number) WHERE (deadline IS NOT NULL);
--
-- Name: operations_have_no_open_twin; Type: INDEX; Schema: public; Owner: -
--
CREATE UNIQUE INDEX operations_have_no_open_twin ON public.operations USING btree (twin) WHERE (state = ANY (ARRAY['pending'::text, 'approved'::text, 'executing'::text, 'unknown'::text]));
--
-- Name: operations_places_idx; Type: INDEX; Schema: public; Owner: -
--
CREATE INDEX operations_places_idx ON public.operations USING gin (places) WITH (fastupdate=off);
--
-- Name: operations_requester_id_created_at_idx; Type: INDEX; Schema: public; Owner: -
--
CREATE INDEX operations_requester_id_created_at_idx ON public.operations USING btree (requester_id, created_at);
--
-- Name: operations_requester_id_idx; Type: INDEX; Schema: public; Owner: -
--
CREATE INDEX operations_requester_id_idx ON public.operations USING btree (requester_id) WHERE ((state = 'pending'::text) AND (batch_id IS NULL));
--
-- Name: operations_shortfall_created_at_number_idx; Type: INDEX; Schema: public; Owner: -
--
CREATE INDEX operations_shortfall_created_at_number_idx ON public.operations USING btree (shortfall, created_at, number) WHERE (shortfall IS NOT NULL);
--
-- Name: operations_state_created_at_number_batch_id_shortfall_idx; Type: INDEX; Schema: public; Owner: -
--
CREATE INDEX operations_state_created_at_number_batch_id_shortfall_idx ON public.operations USING btree (state, created_at, number) INCLUDE (batch_id, shortfall);
--
-- Name: operations_thread_id_idx; Type: INDEX; Schema: public; Owner: -
--
CREATE INDEX operations_thread_id_idx ON public.operations USING btree (thread_id);
--
-- Name: operations_tool_idx; Type: INDEX; Schema: public; Owner: -
--
CREATE INDEX operations_tool_idx ON public.operations USING btree (tool text_pattern_ops);
--
-- Name: operations_twin_changed_at_idx; Type: INDEX; Schema: public; Owner: -
--
CREATE INDEX operations_twin_changed_at_idx ON public.operations USING btree (twin, changed_at) WHERE ((state = 'succeeded'::text) OR contradicted);
--
-- Name: people_name_mark_idx; Type: INDEX; Schema: public; Owner: -
--
CREATE INDEX people_name_mark_idx ON public.people USING btree (name_mark);
--
-- Name: people_roles_idx; Type: INDEX; Schema: public; Owner: -
--
CREATE INDEX people_roles_idx ON public.people USING gin (roles);
--
-- Name: procrastinate_events_job_id_fkey_v1; Type: INDEX; Schema: public; Owner: -
--
CREATE INDEX procrastinate_events_job_id_fkey_v1 ON public.procrastinate_events USING btree (job_id);
--
-- Name: procrastinate_jobs_lock_idx_v1; Type: INDEX; Schema: public; Owner: -
--
CREATE UNIQUE INDEX procrastinate_jobs_lock_idx_v1 ON public.procrastinate_jobs USING btree (lock) WHERE (status = 'doing'::public.procrastinate_job_status);
--
-- Name: procrastinate_jobs_priority_idx_v1; Type: INDEX; Schema: public; Owner: -
--
CREATE INDEX procrastinate_jobs_priority_idx_v1 ON public.procrastinate_jobs USING btree (priority DESC, id) WHERE (status = 'todo'::public.procrastinate_job_status);
--
-- Name: procrastinate_jobs_queue_name_idx_v1; Type: INDEX; Schema: public; Owner: -
--
CREATE INDEX procrastinate_jobs_queue_name_idx_v1 ON public.procrastinate_jobs USING btree (queue_name);
--
-- Name: procrastinate_jobs_queueing_lock_idx_v1; Type: INDEX; Schema: public; Owner: -
--
CREATE UNIQUE INDEX procrastinate_jobs_queueing_lock_idx_v1 ON public.procrastinate_jobs USING btree (queueing_lock) WHERE (status = 'todo'::public.procrastinate_job_status);
--
-- Name: procrastinate_jobs_todo_doing_lock_idx_v1; Type: INDEX; Schema: public; Owner: -
--
CREATE INDEX procrastinate_jobs_todo_doing_lock_idx_v1 ON public.procrastinate_jobs USING btree (lock) WHERE (status = ANY (ARRAY['todo'::public.procrastinate_job_status, 'doing'::public.procrastinate_job_status]));
--
-- Name: procrastinate_periodic_defers_job_id_fkey_v1; Type: INDEX; Schema: public; Owner: -
--
CREATE INDEX procrastinate_periodic_defers_job_id_fkey_v1 ON public.procrastinate_periodic_defers USING btree (job_id);
--
-- Name: reservations_scope_counts_from_idx; Type: INDEX; Schema: public; Owner: -
--
CREATE INDEX reservations_scope_counts_from_idx ON public.reservations USING btree (scope, counts_from);
--
-- Name: runs_by_age; Type: INDEX; Schema: public; Owner: -
--
CREATE INDEX runs_by_age ON public.runs USING btree (created_at, id);
--
-- Name: runs_by_request; Type: INDEX; Schema: public; Owner: -
--
CREATE INDEX runs_by_request ON public.runs USING btree (request_key, created_at) WHERE (request_key IS NOT NULL);
--
-- Name: runs_one_per_request; Type: INDEX; Schema: public; Owner: -
--
CREATE UNIQUE INDEX runs_one_per_request ON public.runs USING btree (thread_id, request_key) WHERE (request_key IS NOT NULL);
--
-- Name: runs_one_per_thread; Type: INDEX; Schema: public; Owner: -
--
CREATE UNIQUE INDEX runs_one_per_thread ON public.runs USING btree (thread_id) WHERE (state = 'running'::text);
--
-- Name: runs_open; Type: INDEX; Schema: public; Owner: -
--
CREATE INDEX runs_open ON public.runs USING btree (thread_id) WHERE (state = ANY (ARRAY['queued'::text, 'running'::text]));
--
-- Name: runs_thread_id_after_event_idx; Type: INDEX; Schema: public; Owner: -
--
CREATE INDEX runs_thread_id_after_event_idx ON public.runs USING btree (thread_id, after_event);
--
-- Name: schedules_next_at_idx; Type: INDEX; Schema: public; Owner: -
--
CREATE INDEX schedules_next_at_idx ON public.schedules USING btree (next_at) WHERE (next_at IS NOT NULL);
--
-- Name: schedules_owner_id_idx; Type: INDEX; Schema: public; Owner: -
--
CREATE INDEX schedules_owner_id_idx ON public.schedules USING btree (owner_id);
--
-- Name: threads_owner_id_idx; Type: INDEX; Schema: public; Owner: -
--
CREATE INDEX threads_owner_id_idx ON public.threads USING btree (owner_id);
--
-- Name: traces_started_at_idx; Type: INDEX; Schema: public; Owner: -
--
CREATE INDEX traces_started_at_idx ON public.traces USING btree (started_at);
--
-- Name: traces_thread_id_started_at_idx; Type: INDEX; Schema: public; Owner: -
--
CREATE INDEX traces_thread_id_started_at_idx ON public.traces USING btree (thread_id, started_at);
--
-- Name: operations move_forward; Type: TRIGGER; Schema: public; Owner: -
--
CREATE TRIGGER move_forward BEFORE INSERT OR UPDATE ON public.operations FOR EACH ROW EXECUTE FUNCTION public.operations_move_forward();
--
-- Name: collections noted; Type: TRIGGER; Schema: public; Owner: -
--
CREATE CONSTRAINT TRIGGER noted AFTER INSERT OR DELETE OR UPDATE ON public.collections DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION public.note_knowledge_change();
--
-- Name: documents noted; Type: TRIGGER; Schema: public; Owner: -
--
CREATE CONSTRAINT TRIGGER noted AFTER INSERT OR DELETE OR UPDATE OF facts, embedded_with ON public.documents DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION public.note_knowledge_change();
--
-- Name: procrastinate_jobs procrastinate_jobs_notify_queue_job_aborted_v1; Type: TRIGGER; Schema: public; Owner: -
--
CREATE TRIGGER procrastinate_jobs_notify_queue_job_aborted_v1 AFTER UPDATE OF abort_requested ON public.procrastinate_jobs FOR EACH ROW WHEN (((old.abort_requested = false) AND (new.abort_requested = true) AND (new.status = 'doing'::public.procrastinate_job_status))) EXECUTE FUNCTION public.procrastinate_notify_queue_abort_job_v1();
--
-- Name: procrastinate_jobs procrastinate_jobs_notify_queue_job_inserted_v1; Type: TRIGGER; Schema: public; Owner: -
--
CREATE TRIGGER procrastinate_jobs_notify_queue_job_inserted_v1 AFTER INSERT ON public.procrastinate_jobs FOR EACH ROW WHEN ((new.status = 'todo'::public.procrastinate_job_status)) EXECUTE FUNCTION public.procrastinate_notify_queue_job_inserted_v1();
--
-- Name: procrastinate_jobs procrastinate_trigger_abort_requested_events_v1; Type: TRIGGER; Schema: public; Owner: -
--
CREATE TRIGGER procrastinate_trigger_abort_requested_events_v1 AFTER UPDATE OF abort_requested ON public.procrastinate_jobs FOR EACH ROW WHEN ((new.abort_requested = true)) EXECUTE FUNCTION public.procrastinate_trigger_abort_requested_events_procedure_v1();
--
-- Name: procrastinate_jobs procrastinate_trigger_delete_jobs_v1; Type: TRIGGER; Schema: public; Owner: -
--
CREATE TRIGGER procrastinate_trigger_delete_jobs_v1 BEFORE DELETE ON public.procrastinate_jobs FOR EACH ROW EXECUTE FUNCTION public.procrastinate_unlink_periodic_defers_v1();
--
-- Name: procrastinate_jobs procrastinate_trigger_scheduled_events_v1; Type: TRIGGER; Schema: public; Owner: -
--
CREATE TRIGGER procrastinate_trigger_scheduled_events_v1 AFTER INSERT OR UPDATE ON public.procrastinate_jobs FOR EACH ROW WHEN (((new.scheduled_at IS NOT NULL) AND (new.status = 'todo'::public.procrastinate_job_status))) EXECUTE FUNCTION public.procrastinate_trigger_function_scheduled_events_v1();
--
-- Name: procrastinate_jobs procrastinate_trigger_status_events_insert_v1; Type: TRIGGER; Schema: public; Owner: -
--
CREATE TRIGGER procrastinate_trigger_status_events_insert_v1 AFTER INSERT ON public.procrastinate_jobs FOR EACH ROW WHEN ((new.status = 'todo'::public.procrastinate_job_status)) EXECUTE FUNCTION public.procrastinate_trigger_function_status_events_insert_v1();
--
-- Name: procrastinate_jobs procrastinate_trigger_status_events_update_v1; Type: TRIGGER; Schema: public; Owner: -
--
CREATE TRIGGER procrastinate_trigger_status_events_update_v1 AFTER UPDATE OF status ON public.procrastinate_jobs FOR EACH ROW EXECUTE FUNCTION public.procrastinate_trigger_function_status_events_update_v1();
--
-- Name: data_keys retire_ids; Type: TRIGGER; Schema: public; Owner: -
--
CREATE TRIGGER retire_ids AFTER DELETE ON public.data_keys REFERENCING OLD TABLE AS gone FOR EACH STATEMENT EXECUTE FUNCTION public.retire_ids();
--
-- Name: account_changes account_changes_author_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.account_changes
    ADD CONSTRAINT account_changes_author_id_fkey FOREIGN KEY (author_id) REFERENCES public.people(id);
--
-- Name: attachments attachments_thread_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.attachments
    ADD CONSTRAINT attachments_thread_id_fkey FOREIGN KEY (thread_id) REFERENCES public.threads(id) ON DELETE CASCADE;
--
-- Name: collections collections_owner_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.collections
    ADD CONSTRAINT collections_owner_id_fkey FOREIGN KEY (owner_id) REFERENCES public.people(id);
--
-- Name: credentials credentials_person_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.credentials
    ADD CONSTRAINT credentials_person_id_fkey FOREIGN KEY (person_id) REFERENCES public.people(id);
--
-- Name: decisions decisions_operation_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.decisions
    ADD CONSTRAINT decisions_operation_id_fkey FOREIGN KEY (operation_id) REFERENCES public.operations(id) ON DELETE CASCADE;
--
-- Name: document_files document_files_document_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.document_files
    ADD CONSTRAINT document_files_document_id_fkey FOREIGN KEY (document_id) REFERENCES public.documents(id) ON DELETE CASCADE;
--
-- Name: documents documents_collection_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.documents
    ADD CONSTRAINT documents_collection_id_fkey FOREIGN KEY (collection_id) REFERENCES public.collections(id);
--
-- Name: enclosures enclosures_operation_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.enclosures
    ADD CONSTRAINT enclosures_operation_id_fkey FOREIGN KEY (operation_id) REFERENCES public.data_keys(id) ON DELETE CASCADE;
--
-- Name: erasures erasures_person_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.erasures
    ADD CONSTRAINT erasures_person_id_fkey FOREIGN KEY (person_id) REFERENCES public.people(id);
--
-- Name: events events_thread_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_thread_id_fkey FOREIGN KEY (thread_id) REFERENCES public.threads(id) ON DELETE CASCADE;
--
-- Name: feedback feedback_thread_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.feedback
    ADD CONSTRAINT feedback_thread_id_fkey FOREIGN KEY (thread_id) REFERENCES public.threads(id) ON DELETE CASCADE;
--
-- Name: idempotent_replies idempotent_replies_person_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.idempotent_replies
    ADD CONSTRAINT idempotent_replies_person_id_fkey FOREIGN KEY (person_id) REFERENCES public.people(id);
--
-- Name: legal_holds legal_holds_person_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.legal_holds
    ADD CONSTRAINT legal_holds_person_id_fkey FOREIGN KEY (person_id) REFERENCES public.people(id);
--
-- Name: memories memories_person_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.memories
    ADD CONSTRAINT memories_person_id_fkey FOREIGN KEY (person_id) REFERENCES public.people(id);
--
-- Name: notices notices_operation_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_operation_id_fkey FOREIGN KEY (operation_id) REFERENCES public.operations(id) ON DELETE CASCADE;
--
-- Name: operation_revisions operation_revisions_operation_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.operation_revisions
    ADD CONSTRAINT operation_revisions_operation_id_fkey FOREIGN KEY (operation_id) REFERENCES public.operations(id) ON DELETE CASCADE;
--
-- Name: passages passages_document_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.passages
    ADD CONSTRAINT passages_document_id_fkey FOREIGN KEY (document_id) REFERENCES public.documents(id) ON DELETE CASCADE;
--
-- Name: procrastinate_events procrastinate_events_job_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.procrastinate_events
    ADD CONSTRAINT procrastinate_events_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.procrastinate_jobs(id) ON DELETE CASCADE;
--
-- Name: procrastinate_jobs procrastinate_jobs_worker_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.procrastinate_jobs
    ADD CONSTRAINT procrastinate_jobs_worker_id_fkey FOREIGN KEY (worker_id) REFERENCES public.procrastinate_workers(id) ON DELETE SET NULL;
--
-- Name: procrastinate_periodic_defers procrastinate_periodic_defers_job_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.procrastinate_periodic_defers
    ADD CONSTRAINT procrastinate_periodic_defers_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.procrastinate_jobs(id);
--
-- Name: runs runs_thread_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_thread_id_fkey FOREIGN KEY (thread_id) REFERENCES public.threads(id) ON DELETE CASCADE;
--
-- Name: schedules schedules_owner_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.schedules
    ADD CONSTRAINT schedules_owner_id_fkey FOREIGN KEY (owner_id) REFERENCES public.people(id);
--
-- Name: second_factors second_factors_person_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.second_factors
    ADD CONSTRAINT second_factors_person_id_fkey FOREIGN KEY (person_id) REFERENCES public.people(id);
--
-- Name: threads threads_owner_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.threads
    ADD CONSTRAINT threads_owner_id_fkey FOREIGN KEY (owner_id) REFERENCES public.people(id);
--
-- Name: traces traces_thread_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--
ALTER TABLE ONLY public.traces
    ADD CONSTRAINT traces_thread_id_fkey FOREIGN KEY (thread_id) REFERENCES public.threads(id) ON DELETE CASCADE;
--
-- Name: this_copy; Type: MATERIALIZED VIEW DATA; Schema: public; Owner: -
--
REFRESH MATERIALIZED VIEW public.this_copy;
--
-- PostgreSQL database dump complete
--
