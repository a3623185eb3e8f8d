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
         WHERE o.twin = twin_hash AND o.changed_at > since AND o.state = 'succeeded'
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
INSERT INTO public.accepted_copy VALUES ('9305595c-41b4-4fb9-aad8-3360b3d6839f');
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
INSERT INTO public.audit_entries VALUES ('01a2e9c6-6747-7bf0-b444-ad1fdffa7ef2', '2027-01-06 06:53:43.623764+00', 'tool.pinned', NULL, NULL, NULL, '{"tools":["till.pay"]}', NULL, '\xfa88d953ba17d0dfb687052b367c0bfcad54f3a3b2fd1977c5f07ab8dee3b0e6', 1, '\x8d6b8449f5d9f690043ea5483914b2c87028acb42790191f9eadef8c0448c5dd');
INSERT INTO public.audit_entries VALUES ('01a2e9c6-6750-7454-8404-3d1b4c5a9610', '2027-01-06 06:53:43.632277+00', 'policy.activated', NULL, NULL, NULL, '{"version":"e2aeb989b85b65f2","previous":null}', NULL, '\xb44fe53154c0a2dbb7b23ef0fae6a5cd64d0afeb0da3f04a54f4b3448ab82cc3', 2, '\x5b42a52896ac53ed19895c1a01994005bf4adb048d59803c3d0d2729e682e0c6');
INSERT INTO public.audit_entries VALUES ('01a2e9c6-67ae-7594-b830-fa74d6353d49', '2027-01-06 06:53:43.726357+00', 'person.added', NULL, NULL, 'a85cf6a1-2ca1-4815-9c8d-5367e57017b5', '{"confirmed_by":null,"roles_added":["employee"],"roles_removed":[],"groups_changed":false,"password_set":true,"disabled":false}', '\x01a85cf6a12ca148159c8d5367e57017b56e903001bcd4e57e2568035f0b25fb748a7fdfa66dc05969916e97ca8dbeb9cc815d35e397eed636f3b3698ad87c6cd20feba213fbfd9c5051a8fe1011a05a15b653ec95', '\x6421189a8ce4995e01397e73e47d22595a64ff29e5024e41aafb864578fb4416', 3, '\xeb754f7b8a033a7658c6e93a729c5ea7fb184fc4927aba73ce192f0900f51480');
INSERT INTO public.audit_entries VALUES ('01a2e9c6-67ea-7c6c-b44d-000a7084bd68', '2027-01-06 06:53:43.786795+00', 'person.added', NULL, NULL, 'b219bdd3-9025-4747-bc6b-7425c3715231', '{"confirmed_by":null,"roles_added":["operator"],"roles_removed":[],"groups_changed":false,"password_set":true,"disabled":false}', '\x01b219bdd390254747bc6b7425c37152311991c416c293281f0607bd1a23d65b2e157925ae45a5fb2bf8fe9b9db6211662d6c8bad27fd4df9c4cf3f5137c15a996a325fdf78b4ffd3c5f1528e5b10fc00ae36acff2', '\xe2ea16bb46c12677709456b4999785c975f0f431ccae8f19819e0243c33f3a10', 4, '\x6a58347daadc6eddde78c51f0ddf2c6b8ca18dbb76e9a95236c26a17857776cd');
INSERT INTO public.audit_entries VALUES ('01a2e9c6-67f1-7ad4-b864-4efe5f658303', '2027-01-06 06:53:43.793693+00', 'collection.created', 'a85cf6a1-2ca1-4815-9c8d-5367e57017b5', NULL, NULL, '{"collection":"5b866b0e-24db-4d7e-a758-e7b85d4b0626"}', NULL, '\x7f8bca226874ab87c8ef899af01d6c2f989fcde8d3d73361a054862b64f15725', 5, '\x5dcc27ac88301b2f4d1111cbc53d36ac5a3c7dcb0c59a1e3cd72e448f7b9b832');
INSERT INTO public.audit_entries VALUES ('01a2e9c6-69c5-788c-80de-a0363515daa6', '2027-01-06 06:53:44.261547+00', 'documents.stored', 'a85cf6a1-2ca1-4815-9c8d-5367e57017b5', NULL, NULL, '{"collection":"5b866b0e-24db-4d7e-a758-e7b85d4b0626","documents":["79c152a5-9355-40ec-b4f2-1d410cf8ed1d"]}', NULL, '\x403d557296ce2413692637f89af78833a3860c66d378edff4b3ebc535aa0b106', 6, '\x55a9c44b89454b4919a53882a699df20400d113823d61f5580ad2b5c3f0e007c');
INSERT INTO public.audit_entries VALUES ('01a2e9c6-6a3d-7ca4-971c-2a1c97263fb6', '2027-01-06 06:53:44.381809+00', 'operation.proposed', 'a85cf6a1-2ca1-4815-9c8d-5367e57017b5', '486bb88c-4861-4077-932e-db89f91d42c4', 'a85cf6a1-2ca1-4815-9c8d-5367e57017b5', '{"number":1,"tool":"till.pay","state":"pending","revision":1,"model":"GigaChat-2-Max:stand-in","prompt":"32b36bdd0842","channel":"chat","digest":"94aea1b8fee70c5f0e04d6b54e2da887d59843a9190de41982dccd6fa418d0e1","policy_version":"e2aeb989b85b65f2","places":["requester","operator"],"thread":"6b23b484-6c1c-4852-9e31-1070166dfeac"}', '\x01486bb88c48614077932edb89f91d42c4afe23f32d2c3caaa70edca118d9725f1134f7c663d7986e3a25351f100adac790b216880c7a3cec55d4ec5fcb146dbd4ef4bea9ef8567e52d791484efb92bc65dfafe4163e637af89bc2786cc0a8f9a2561369a2d94b7f4801f1fec1c2e48acef70f1611a398fc6e20cfde197f365ea9bd5e91abba50efadd78a02192b3e4eb8836ebb3f506de2b3cde0f680a212473e97b26dfa64731f519c66780799aac40f8e86128fdf787e56d60b79929179a10b29b3da11a8e88491cacf96d31e988b02695748fc160d26e5112d1fd1d1abea5f6b80657527b53c4ea8526190ce1b02b6f672f85666cdcbf58edb4a5df9f000e1dcf1790c4de4029061cc16c29319340ea86ee1b1315f0d1003b0a287f84f2fc17a139a865d4f7f37c7ee5887191422a3fe6737b05740cb779c65b0095d54c21a05ac8c4cb72860004ca4da3bfa5d8d860dbb05d08cfa46acf3c7522de1be88f13a1470f77c95ee0dafb82e330adaded3929f7234115c3c81dc7023e9973496da472260eab1b23745bce22b7a8d36b912375395bd31cfde218b9859a53a0af7cad9c310976ec61b6282db546444af091ea0d0bbdb07c28a8716aa0a03b7e000eddd3a56070c79bcf77dcee6211883830a1c999119d84ac5234d2c2eca24002944a6e9131ccf6188cf146cc9b6f4f324cc42281f5e9ecf292572b3c6a8e2f87b023936fc60765874a20a3a1f218a19265c8223277437271212ce7b586ad01abf5bf195f37c3b2609ac3e7b1b6725d40517a55833f36bcbbefeae94cc5f8b6d7aca7b677bf3570c96a89073e0ef11f58c9d9a6d16322365fc43040d85e8784eb3d2bbfff94a', '\xa3d36ad0061d64d18b21dc2697c4abc4d407d331378d68d40a717c4ede607b36', 7, '\xb0e2b06080686d88b43efafa9059cde109b39d7110cc7cc7fbadee7c670876c8');
INSERT INTO public.audit_entries VALUES ('01a2e9c6-6a56-743c-a02e-b6fbe3a7e2ac', '2027-01-06 06:53:44.406271+00', 'operation.signed', 'a85cf6a1-2ca1-4815-9c8d-5367e57017b5', '486bb88c-4861-4077-932e-db89f91d42c4', 'a85cf6a1-2ca1-4815-9c8d-5367e57017b5', '{"number":1,"tool":"till.pay","state":"pending","revision":1,"digest":"94aea1b8fee70c5f0e04d6b54e2da887d59843a9190de41982dccd6fa418d0e1","signature":"6ff1312c22112854e88cd34bdd4e13005296a9b3319b1c067b19dccf2cd63f12","place":"requester","on_behalf_of":null,"consents":[],"second_factor":false}', NULL, '\xa0b38d686ab9cd97236a6dc4ae632cd69215e4b3fe9749813b1e08cc10337204', 8, '\x8c7f8fa732d58a031616e16b74819fce00c143c26236a60a1d68749154c1e35a');
INSERT INTO public.audit_entries VALUES ('01a2e9c6-6a62-7050-b788-52946feeb432', '2027-01-06 06:53:44.41802+00', 'operation.approved', 'b219bdd3-9025-4747-bc6b-7425c3715231', '486bb88c-4861-4077-932e-db89f91d42c4', 'a85cf6a1-2ca1-4815-9c8d-5367e57017b5', '{"number":1,"tool":"till.pay","state":"approved","revision":1,"digest":"94aea1b8fee70c5f0e04d6b54e2da887d59843a9190de41982dccd6fa418d0e1","signature":"3120faf7ab254973d158fc91410e702d786cb71e8a0c0fdf2519d536ae4d4cdb","place":"operator","on_behalf_of":null,"consents":[],"second_factor":false}', NULL, '\x1a2e3cb696e9ded615dd4e63bd7902e9393f5482b0b9b83c0dd29e250043257c', 9, '\x649306d0b451ca3ef239824f1a5bf2f13f6d128fabfc90d28b2289c245d3df88');
INSERT INTO public.audit_entries VALUES ('01a2e9c6-6a6c-7144-8901-4b3d2b044532', '2027-01-06 06:53:44.428081+00', 'operation.executing', NULL, '486bb88c-4861-4077-932e-db89f91d42c4', 'a85cf6a1-2ca1-4815-9c8d-5367e57017b5', '{"number":1,"tool":"till.pay","state":"executing","revision":1,"digest":"94aea1b8fee70c5f0e04d6b54e2da887d59843a9190de41982dccd6fa418d0e1","process":"b713cf1c-7095-45fe-adf0-57509663a976"}', '\x01486bb88c48614077932edb89f91d42c4845c5f6fa552b0d5f10a887e1ea220f20cb98bf2b6648ab25516a53ed107cc8377bf85fe0523cb454b10cc9294cf9bf6641fd953be6ba7fcf03401fa282425677ceba0b3ff85ad7b68f0', '\x624278ef868a5a1afe02dfc08cc2bfe13a462784255d546c4d28fd84af226ff8', 10, '\x110ceee487e99fc720081554b8c965c9806ba6acfc6b0261005263a8eb2e440f');
INSERT INTO public.audit_entries VALUES ('01a2e9c6-6a79-7af0-a7c0-128e51584f0c', '2027-01-06 06:53:44.4417+00', 'operation.succeeded', NULL, '486bb88c-4861-4077-932e-db89f91d42c4', 'a85cf6a1-2ca1-4815-9c8d-5367e57017b5', '{"number":1,"tool":"till.pay","state":"succeeded","revision":1,"evidence":"reply"}', '\x01486bb88c48614077932edb89f91d42c483ad4a806f4156ef64a3526d2e39e5da1edda6124d2960a58a458dc1a15ac948c487314589fc569b3425f4efd8ca0366f173ded9e203836645d9fccea73178d0434942334e558d9d51233b45bc211dfd800defbfd29a3ebfc6cec849ea20666a3917a0a4b6587854dedc5caf9412db7826f5933216f7c1d0dfd1ebbef1b820e7eda616f572e3738ba8da4f347115ff3ac3d27ee04cac', '\xce6b7e49a6105db91575d183859e633b63024dfcfa353d5f1e0c2d0d159d272f', 11, '\x502deaa1449b95d3526ac485d63773ec5616051ec203f107e296bd83bc0246c7');
INSERT INTO public.audit_entries VALUES ('01a2e9c6-6acf-72c4-a36a-b20bb19e97bc', '2027-01-06 06:53:44.527177+00', 'operation.proposed', 'a85cf6a1-2ca1-4815-9c8d-5367e57017b5', '088d0e0e-c202-4b65-be3d-3f20c957bc4a', 'a85cf6a1-2ca1-4815-9c8d-5367e57017b5', '{"number":2,"tool":"till.pay","state":"pending","revision":1,"model":"GigaChat-2-Max:stand-in","prompt":"32b36bdd0842","channel":"chat","digest":"6b91c6406edcf2944a4873c4781b3ba34051bad72b66bc1758f298ee5b184171","policy_version":"e2aeb989b85b65f2","places":["requester","operator"],"thread":"6b23b484-6c1c-4852-9e31-1070166dfeac"}', '\x01088d0e0ec2024b65be3d3f20c957bc4a50edf55085545e82d7b6673a8582e9350249111ca6557b9ee5fa772357df5344d8d971ea080bdea411cffdcf2ecd9ed6d9caa6877421d0dcd86758c2b0db3d4f4e5af13abb6b970dc909a8158975465f3468915a77130e3fc6fd0aab4811e3d53b23f7c4a5477c8b90ddb675399c046635adc70441726da916a2ca470553cfe5f82f9d4ef1d305c828cb6fe13cbe96fc3a61e8a3a0aaba5dd8fe6a75f8aea87761788c2e61e0a764f90f2f02fcfd819e309e9a7e3ce4ff233ed10ffaf44d0024dab7ea7a7a772be77c6e67fce933fe9e67663ec12f0bcc35777a0bed19d488f201fdcd756f4d2573332195da33fff553e0aeb034da26ca625d5ad930723755f9d97c641d4761009e7d38f9743765aa89ab08f242b3d6204a4c4400d63f2cc1bb56eca79edf72ce418ac131edf8ad351afc0d467ae88994904094378fcc84062da9d51d1c7dfdbb6833fa192a08c471be1831336b4496c0ea5cd531d0ac2229ed4717ad0ff6cb11206a3bb30931c5d8f829e0ba4af0dc0aa0011103e2a0797fb724aa8947f6f965bc801269e840f047d0e8ca6b81fc6d1dcf4f80d09af902523205a22909d358c6e3b5fba8c532437d199eeded38dcd8c52aa2c66d8f786163476e9fe6b6c4cbcad95b7c2cea353fd3146f62bf50406a5129d868bcd5044dfdea6af335670aca8a52d76e8805357add9450171d350d9292f990187cdb6cd9b7034b06f18d0cf1dc29f9f4b6f8df4750ad59eeefb8a8df140a24545c0531fc759806c58697216460e21482db5bc3c8b3b9d98da9b507c4a9494c4ea759ee551f0ed624a26dfa23e9e1941db7a7e4ee31df980ddf898ada637ab12e3c899a51829ceb', '\x112cf4062074544e09dfef9b29ec8a88f087b6d8516c31aab216998116ccef0a', 12, '\xc3e5024555eedc60b3df6bd03b18a17324b17e7aaed4fb72bc815e7a197e637a');
INSERT INTO public.audit_entries VALUES ('01a2e9c6-6ad8-74bc-a762-7888bb42348a', '2027-01-06 06:53:44.536303+00', 'operation.signed', 'a85cf6a1-2ca1-4815-9c8d-5367e57017b5', '088d0e0e-c202-4b65-be3d-3f20c957bc4a', 'a85cf6a1-2ca1-4815-9c8d-5367e57017b5', '{"number":2,"tool":"till.pay","state":"pending","revision":1,"digest":"6b91c6406edcf2944a4873c4781b3ba34051bad72b66bc1758f298ee5b184171","signature":"d6ab05ae8255106665b28b8b745a2dc107d32f2dcba1bea23866159c44a8aaa4","place":"requester","on_behalf_of":null,"consents":[],"second_factor":false}', NULL, '\x939cc463efde71e19ef6affc2b5ebe511f650c2e001795db9d1d0290dd30d407', 13, '\xb5567a858f4647b5880ff2b34d46069fcc75799cbef3f19e0f210d9edeb62b69');
--
-- Data for Name: audit_head; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.audit_head VALUES (true, 13, '\xb5567a858f4647b5880ff2b34d46069fcc75799cbef3f19e0f210d9edeb62b69', '\xd9fff788189e32322da6872d323f008f6f0c27e4ab602b09df8cd726f7e0cfc2');
--
-- Data for Name: checkpoint_blobs; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.checkpoint_blobs VALUES ('6b23b484-6c1c-4852-9e31-1070166dfeac', '', 'sealed', '1f2099de-a0cf-66e5-8001-d5a389448752', 'sealed', '\x016b23b4846c1c48529e311070166dfeac0fe6daf67715637a2c2d49d45841bf4b4eec9f0fdff44e5728e2d277744de4a326ee667ea44da6da08d311fccc2023465915b682578a9cb5adf387586443d1406be69ff1e7187413a0e2d92878f786d39edc66a17e98e2257b4569f8c23dd84354cfbc99a3ce5a4bf3b625d7727db8da0ce26083add0d81bb43b9733663a8f792625310282ff230e30fa0f791e49ce581d867aac050a326e6e16597be756d7ac963c8298dbd3fe0e3bc8feebb7aaa8c2586ee9ba7a7c6956c5452cb0054c6f21b6d5173042072806065f4c58cb4b5d1ecf5354c592b7d33da983f34f0cbc95060749db2b845f80dde45cb991701bebcd7258d10ad5e1c5be444cbbddfca79bb8952065985f8fd4cc39bf174ab7de5025f17ab901baba366c4e18344735098fc55b0b49deab0616d183a7e85f8b8156aaeaacc2ed55e40e9a251e214f2a407e2e7cf2b7d524245aff39e746fa5d4bccb24ef5490d617159f3d27ca973ccec48fa133f63c89d5cc815d41665ff1f7b490490c6a99fa7fae2b7e713991f277d568700695161b13ef39c81a0fedb9216a7b1e0883a14aea7e94fba5df7b7aa1edfa62ecc897644eff9eed39be3f5f4113e67e906e763d0bc204430fd931a03b41f506c6269eb263b3c0545cc653a665cc4e77f1fe93ade47b332f2f78937add947b1e83355b97480ca0020331e468a90e2736bf58cf0ad55944d5dffea8c6a7a2204453b48895afd17796de954a0ae98a009d98772b35d0272cb6eb59ce32bc45d9f0a0ddef8004cdc3aef2a3f4ea067268fc7aa1b5ffb003ed479544b94bd8436ae5ee76498515346c70abca5cab43b6e44cd1b120ba29243df6ec65e8444637a3b109e12a5f87057b49191480f9584aa40d8c5b61d07a2328c17ccb742f04d697dfae07942dbc1652ebb0f7dd3885f74aa84d7d913b6bd2357099f6631c27114e1eba56837da5fd60565900a67610c6ca75c3e9c1aa6ea824f6a7c2538b50c11793c7b356fcf2a8619bd5597b2454d8c15312d963e56c7ba67f45e9bcbb61374b3188560bc3d676cd3eeb3fb2c6647ffc4229298ba15ceb1e08972857480d2a1385ebb23faf4d70a926801f52425a8aa8da5a6da057e33e32606e6103ff598fe9c2698aa6fd775cf3c92b4b4136d6cd0856dececc878a01dee7f87bb354bbabec2938de50c01a407554d3e');
INSERT INTO public.checkpoint_blobs VALUES ('6b23b484-6c1c-4852-9e31-1070166dfeac', '', 'sealed', '1f2099de-a24d-6034-8003-b3e180566ea9', 'sealed', '\x016b23b4846c1c48529e311070166dfeac1f25e8986ea5a6ee39c9a5eac973c6791b9012da812bad008c547fc503fdae862d68dcdca0748b8f5ebeb42aef1dd4d0acbcd623c2accd5efcb24348fba37ae987c1874691c8daa76d49cdd88305006eb2cd495ad2eef67c223e94e203ba4cec1f526a4f117dc12e5a6be9268f750474b8be16d0b929dfae75f2ff93a76856d4cfce4d49d0a4eb181b37fccfa5a6a5d36c9af74933aa8dacfadff7bf04294f7ebc314a44da2916175d2a6bce9bc2c3e082ac0fdcb17640f0f0e809f52abcbae25c6d7bcb0080b35b70c507f05facb438ed601b517ad499be24319364046ffca3f3ae8fb013ddf5559a5e27ea2d63bd0234cba6d865346ea688bc0929f8211f0efcfe108bac157e4d5315df71e5a703cb2e08edf36656b452dcbaeb743fd752964be943d05546f2cd81ba10853700ffe1c9f5cc842dcd6d4657221711c91229a4475ce0ff4e0617f2e737197bb11a327db907a7debc8dfefa2b650c2584ff8be7d4502dcd9f6c135efbb1184fe8830e6305bcd14bf0e526bae8733b72ab0b44094db9ab002d690660875205e163326ab311065e530dcc97ab8c9a62025e411fc0f3450f2f8b17b0e23e0e0e806ce9ae0e32723b4b12fe8aae7637b718b89f8612a54b52e6bd8ac8301977f03a17da7ac4b57e632646de1cc3ccd896cf278338f02a8be3b7bb1716d91f5f12c173f1c9e83c0f6a86feb227475d5b61f3ceb720983b0479a2d5ce14a45a444a503d8aa3b18148cbfff842a5cdefd5f08c4facf51cc1b42c9b0b24001cb59e9423e26fc6d0100efae9c7d2c2b529c5fd777d844c7b3b9eadbdbbb0ef94dd0f82b748eb9cda29155d1abc4320b597e23e7917e9113101bb2c29bd1ffb25eba80b81d35e2e514807c8a5e39b1d704a4de7c8da7ac5e87bac40390096e06fca4fd7878f497660c4ab63f46804f5ccb964cadf540ef2c89e2c8916f5178fe9c2870d3468ba944084df60423d176ffbaebfb0dfff3ce8822f7d28b96c6363f874070b4503387efc28e5d006848d3864d314d336a9727f9649bb3c8e0550902fc32f21f313d85cc6998a259856052371b65427657628079b9aa018f7837d7bda222a5314065139516edeb4d6ae203b8346a5a76ec910b19c95014163b8952178abeb232455752e342eb7331d562b12e4672a357f55bd02957b064c5c4529e4ce91d3bbae0b78e71d57a9e76ac8ee92b5c9ee69d35ebf83c0442f288fe9c1dadae460ba014ce448cdfed2a4f8041175e994d78fd0e42c8dce0bf5de23b585628b536e04112bd328c3678de03abb3bb9aa112cfc4aeb5e26f4821b2fb30d29f8946ce6d11655108775c90877d1eb179a4e87a9892215c762356c8a9597e7411743388d4b72b7207e4c44db99ca7f62bdb0c5792a5d6a4e66590a711627bf7f5d29273f42afd073c45538c44d059a03f4bda142c2c30a81457033cda01b9ccf09935e87faabdd1d8994a1c5450769c65d78186730fcf24c3909f718e246ce0f82a09f70b7db8e4e31cab906a7ca9da431ed4cc6f50686691607de9b37d257e38b825f93f9fe38a9918a91b618c53ba31afae19e62c3f64fc79aff04d8d80f3f597fc5a8542a39b752e4ddf556208ecb874929304084499f866d9e120cfaaa2d2946c87dc139db1fd54011b8093bbec65cc172');
INSERT INTO public.checkpoint_blobs VALUES ('6b23b484-6c1c-4852-9e31-1070166dfeac', '', 'sealed', '1f2099de-a2ba-62eb-8006-40a503d504e8', 'sealed', '\x016b23b4846c1c48529e311070166dfeac6cba8c4307ad56b4d5554ddc78460b38b75f8ab60bc7b6052e98d00277f57deb114fc70dd41d0e947d66c202f3379fb8b824c62daa26977e54ec568a1f9315ab7e1ad226be1a846915e46ba1354a472384930439ee1479ef431329c7ac1ab5bc899c06684a7829487333c92eda635edc48052303bf67715f804d183f47777de683e58d4c681bb1c1428495289c9e35a8e59badcfc6d33d05ae9326605594d50795834144b0fa5cbff2729242190b4776f54347e2a121293ea5f513220f99bc08e52df39c9c4bea8656a6053ec89632c49b8fbb13e95f42bec02880c87c3124adf1d5e958feec40f6a9e47c131315f15736b2c0b6f26f323944a143285537bc25f1096f528c42cef0854fa0d8357f09e5832239a60ada4dcaf85ce5e0ea76a42f67183842faec2c1aa80126701ec89280c902eebc75160f197589e653ab4b1c6b0301076217fa923006eb88bcbe822d76ca5cbe41ab39af14f13b50b797873d31e6acf82ec44c1a83a04b479b374d1cff3bc75001583f61714e280e81952d8bd34504393c645fb269f7761bc6a014f393c565065264eb66d23b485ab6a385a62c1c721d783b2e3a4a16a270bed512944618e5b7ac2ee38b36682e3205897f45f6ebb53806f144ffc05975fdd9892de0b4de95a1400b97aa1be44c289a77ef0ac90e63b4dab26cb76459ac88919c04592984501de722d41104195fac9f3071b46506da2e7a6fbe5d2468f62127e3f7e24f9368273e1fc2291c116cdab5f73bb1c892b29365a7a3aa887da0f8b6abcea44ab156b2840a188383b42ad09f2d549240de3294a3faea869938751443795c24c17b2fa334a6dbca236c32163531e2d98c9d61a1e5141e1121684b408d29a313d841da29a0c660173094907447f7caa664a1aec2970880676a56017479958d3bd6dbd4fc24a543ffb160eb08dc34393335355b4dd2b6f9710043429253d07e66ad2519b29a93662bbbd7b9a2906113ce6287d9e7dd709fdda8c0aea435c224de8024ff30b683c88404964032efde33ea2e107335ea99646b2cea6c2f9d9d25d61365b7cba3a64ff4d86fcea5e246b7aaa5895ff35268ad268ff88da8d2d30602b8eb166bf0ffb8e540fa195995adc997f51c1a07e20b8b1c3cf692cd4817af85f34ea13e438150bff72fef4f0cc04309957d0701c759d7ea47c0dcb315df055ea6b603ee267a69592f33c3f1ce32c5c69c7da53a9d6714df49ba841c25039b7f433048dc8925aabb0368f3d79b3260e41ff8eb747cd8c60f08cf180d91a2520d8e849126849a4b325c91bd4bdbc288f01301ac4ec430b519b3601fb98d0046dbedcad1b38ec32d98297c8bbf3d0a82d0b56c97150b924ddeeac29271c4065d4178b71be1ca1b8cca50ed69c959d97814554f31459faa5a5d568a1907e1286990bf22e048b14782dce391820d6e11643ca9ef7bd00c98109fbbfae5fc9d48d3c6ba77452dab382fd7dc81145fb0daf78df5080892673a85d8b3fdc6ef19752497fea1a415bc435847c3a094dd4eae8d48b28bb16bf0ec46fa9740cd05bbef9b56594090bc337d8e205dc68b1336e42625e73a02c66c437962c71af0ad86f8023556a7c3c32860fbd569f1bfa1cc5235b0cd335b6618a0bfe5cbb3604ba8ac24a65f545ce98fe80030841b8316f03afa86758143ff0885d36dd43c0aa1508c8e6203b7c7e4ec015eab93ab55bf31dddb050e86ad7cc9ec9f4753f44c9894bd69586ad452b846b0b5c42fcd8ccc6ff4f224945f02f5859f4e9533419027789c46f7614c139f9ff36576f6fc41e312bee49245c7ed690d25ad4b332315751f719ae8b3f71562f1fbecd428934a3b267fb9e7bd756c8b5131922042546c5df90839f7039be5ff1f6f05d0222deab80a474a042d0b4d6a6956d89419cd5a3064311f0aa635b505db0897');
--
-- Data for Name: checkpoint_pruning; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.checkpoint_pruning VALUES (true, '1970-01-01 00:00:00+00', '00000000-0000-0000-0000-000000000000');
--
-- Data for Name: checkpoint_writes; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.checkpoint_writes VALUES ('6b23b484-6c1c-4852-9e31-1070166dfeac', '', '1f2099de-a0cf-66e5-8001-d5a389448752', '46ea2029-be8e-29b6-c108-7d09bc849586', -3, '__interrupt__', 'sealed', '\x016b23b4846c1c48529e311070166dfeacb3a946fb1e4c71f339ee43052c250adcd67c2a524c7fb381e0b651679b1164a382c32597ef647d9ef10305812ba9b8dbef37da1e9e6abeb153d7e3d360fd93bacc5158aa16aef484572fafdb2996c0e1aa32eacbd01dca36066e1e4028c7f7a039379a183e85b0de32e14427aad2f15d74a30507f68771c88cd34965bf80f9a6888462e6808f8f2828f98821c82d348bddb26f60acacb1b56f64683d5092b2fcde3f8b537cbb441a3a4335caa44711ac64b69d7c338cef847eeb81abfff4fcd4de62d36f07abc536cbd3450ec55d95eac27fed49b1d5808b18e760c318762365b634741456fff30f19f591de5b1e3022a0384c81974e774d68cd8dea4f65b0a97c560d5dbc22029637f538317315069bb4db29fe0986acec564bbcc0eaf34082be03', '~__pregel_push, 0000000000, 0000000000');
INSERT INTO public.checkpoint_writes VALUES ('6b23b484-6c1c-4852-9e31-1070166dfeac', '', '1f2099de-a2ba-62eb-8006-40a503d504e8', '624d6692-b2c7-b2f7-1636-1ef943b8a4de', -3, '__interrupt__', 'sealed', '\x016b23b4846c1c48529e311070166dfeac6f85cbdf7c31b3292f208234a90694e7447e6a4a4a18a57f718d8479c6dcefea23c5124dd52193c021f5abde96586396672faf127628ae05d4f784d31b37cd2efdc60cf7cd4ca9323e91302e74446837dc72c6c2bc25d765b8f408871b7baa2b95788c4feda6a67ae6da9dd62e47db3f4a8f62aecc889d7cf1b74897c7eccbdfadcb4335c5bead8830d51fcc7247dc6866775cc1974028a71f136f57b1b0a09ddd44baec06317792d64d2825a7b1b8c798660ef0eb3fb40bc28dc4d4770685785199467ba3b2ceff99e7a02ca9824a46f89c3e16f95802bf40a505b66cbd53071062617d331641d54bc7a9ad8f5cf24a11158b8ed5f746fde8b02c6439418f5e5e2e983329c6f684658a0eaad32a203672ff166c938f7b', '~__pregel_push, 0000000000, 0000000000');
--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.checkpoints VALUES ('6b23b484-6c1c-4852-9e31-1070166dfeac', '', '1f2099de-a0cf-66e5-8001-d5a389448752', NULL, NULL, '{"v": 4, "id": "1f2099de-a0cf-66e5-8001-d5a389448752", "channel_versions": {"sealed": "1f2099de-a0cf-66e5-8001-d5a389448752"}}', '{"source": "loop", "parents": {}}');
INSERT INTO public.checkpoints VALUES ('6b23b484-6c1c-4852-9e31-1070166dfeac', '', '1f2099de-a24d-6034-8003-b3e180566ea9', '1f2099de-a0cf-66e5-8001-d5a389448752', NULL, '{"v": 4, "id": "1f2099de-a24d-6034-8003-b3e180566ea9", "channel_versions": {"sealed": "1f2099de-a24d-6034-8003-b3e180566ea9"}}', '{"source": "loop", "parents": {}}');
INSERT INTO public.checkpoints VALUES ('6b23b484-6c1c-4852-9e31-1070166dfeac', '', '1f2099de-a2ba-62eb-8006-40a503d504e8', '1f2099de-a24d-6034-8003-b3e180566ea9', NULL, '{"v": 4, "id": "1f2099de-a2ba-62eb-8006-40a503d504e8", "channel_versions": {"sealed": "1f2099de-a2ba-62eb-8006-40a503d504e8"}}', '{"source": "loop", "parents": {}}');
--
-- Data for Name: collections; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.collections VALUES ('5b866b0e-24db-4d7e-a758-e7b85d4b0626', 'a85cf6a1-2ca1-4815-9c8d-5367e57017b5', '\x5e1760f05daaa0911ee2a0af5e42cc98efc3222e0de895d5895b5603d115ec0d', '\x015b866b0e24db4d7ea758e7b85d4b062636a8984cd6cb0c118182aaaff5d32472027e8e82dc9c3235420f5214d79da03ddd508f410e442fa46ca1ac572abee04e8442ddd3b01b5f8f7e63cf6c5997037d691bb14ac0daf6c458dadea60e2ec0395a32c931345cff6908aca699151976bc3e97eccd12fd9f9df177f4fd88b37921e3a6aa1fed9540fff2751d0c2a49ff734ebb0337ee6e844a919e402eb0b06a687d5835575680');
--
-- Data for Name: credentials; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: data_keys; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.data_keys VALUES ('00000000-0000-0000-0000-000000000000', 'root', NULL, 'ce3c9db5c43f', '\x099171baaf2da1eb0320c3f34a3a1dd49ef7d655a27390b9adeb63f5d7471f508eb2808065da1f29d2e143b2fe73838533e814f6643f26ec9da34186');
INSERT INTO public.data_keys VALUES ('a85cf6a1-2ca1-4815-9c8d-5367e57017b5', 'person', 'a85cf6a1-2ca1-4815-9c8d-5367e57017b5', 'ce3c9db5c43f', '\xb3919aea28237b6bbb476c01e62655412d2f7e8dac2a63eb56e53ec86475364b13ed34338117ea65b5fcc1769943ba081fc973a1b1e6852a077b689a');
INSERT INTO public.data_keys VALUES ('b219bdd3-9025-4747-bc6b-7425c3715231', 'person', 'b219bdd3-9025-4747-bc6b-7425c3715231', 'ce3c9db5c43f', '\x19ed8e5500825af0b62f7d9bf1be165cd62aca7d5c00f62d02c3f0267058eb1bd818b90d0c8d90458830621757e555257af69749fb8643efaf7d4c8f');
INSERT INTO public.data_keys VALUES ('5b866b0e-24db-4d7e-a758-e7b85d4b0626', 'collection', 'a85cf6a1-2ca1-4815-9c8d-5367e57017b5', 'ce3c9db5c43f', '\x3541338f15c16a65bbc21c6b1ad4af8318d4b01dcc74ce322f2b8aef03bf23160f6bc34229542c59bf72b9ce82fd84a643a1b1a287cc7c353a2a6e9d');
INSERT INTO public.data_keys VALUES ('79c152a5-9355-40ec-b4f2-1d410cf8ed1d', 'document', 'a85cf6a1-2ca1-4815-9c8d-5367e57017b5', 'ce3c9db5c43f', '\xad583add10ba85d14420e70ec4b1c9fd69b6459a7250eaa25a01bf0e67b03309ff60ff41cc508569fb5d2fd5a6839d815979b189bcef567734de9b06');
INSERT INTO public.data_keys VALUES ('deb54b86-d04a-5b40-9fda-3169822cfa8c', 'memory', 'a85cf6a1-2ca1-4815-9c8d-5367e57017b5', 'ce3c9db5c43f', '\x3b1f0214df99236e915c894229f70546eb61c56409410f6bdc693f5f144202b8c84bc21a4f4460acf928392e8c6ed4a30e1245e7043532199d3f7ed3');
INSERT INTO public.data_keys VALUES ('6b23b484-6c1c-4852-9e31-1070166dfeac', 'thread', 'a85cf6a1-2ca1-4815-9c8d-5367e57017b5', 'ce3c9db5c43f', '\x4f2382053564c44d719d4e9935a12d889415bd00e13cdb4d98e5a258e3ce85ad470148a727cf5731fc7e3dbe77c8efc22b8b36e9cb8ade6783d2e800');
INSERT INTO public.data_keys VALUES ('486bb88c-4861-4077-932e-db89f91d42c4', 'operation', 'a85cf6a1-2ca1-4815-9c8d-5367e57017b5', 'ce3c9db5c43f', '\x34cf977d2837abf3902ae2e38c54586f37091ab09c96c04ea08642e6440b1cfe64a1c1eb5fa45fb35dafa3f6a9d9cc9c483a136b17f3d6cade639db1');
INSERT INTO public.data_keys VALUES ('088d0e0e-c202-4b65-be3d-3f20c957bc4a', 'operation', 'a85cf6a1-2ca1-4815-9c8d-5367e57017b5', 'ce3c9db5c43f', '\x9fb48a272880547c40e091eeef051d7fe4260fdce04e6ee3ded6c68c60b4edd11abdbb5d323fad22e9ee492065877702756de1220c9e9dba2f467ac7');
--
-- Data for Name: decisions; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.decisions VALUES ('486bb88c-4861-4077-932e-db89f91d42c4', 'a85cf6a1-2ca1-4815-9c8d-5367e57017b5', 'approve', '2027-01-06 06:53:44.40582+00', '\x6ff1312c22112854e88cd34bdd4e13005296a9b3319b1c067b19dccf2cd63f12', '\x01486bb88c48614077932edb89f91d42c41578428e6b12f3e0494606b4669dc0ce9b3fa0e099e8ecabbda0c26333eb74996f1c7c3d291ef9c1fc82b3dbd33d9c7aaf9b706daec2566fc743d0f1f6f68bc0f39d244616b70b44af6fd4374db2a594ddb344679680082d7f63301f3259817dd6f0048b292b67889c9b93b0beec82309c32fa1461928dce65e4ddefac04427482f5ab3c5259eba595895a07e34535030dc14972fe5d79d0ec4c5c9881d695ff8e5448bc43aa47515b5d02eb40951abe329b3f8b2c592f3ee40cc792aa3344443e54d0f65e6e4108a214e0bcf307bb598f817b46bb793df69dae713532e982f500041bc61d9abd26b6dfbb600390032d04ff4c9099265cbab4a8cf7e202a6e3e06995f05dffd808dd87e7aafb0ee71eab44cfe9d8fc5af890d2f33fe823da165b0453eaafce4c70d307189bb091f0bf285e41bbcba5acedf8d6ca9c66c2bf5936c1946e6c6a0854533ce414f6c032cfcf26de3f2bb433fb5db33a304c2d390293fba2faa59dc5e823ace66794cd82d43a724cdd771db8d9d31872df9d3bd4d4ab7f6d9d1d193973b7896a9d22a2187');
INSERT INTO public.decisions VALUES ('486bb88c-4861-4077-932e-db89f91d42c4', 'b219bdd3-9025-4747-bc6b-7425c3715231', 'approve', '2027-01-06 06:53:44.41771+00', '\x3120faf7ab254973d158fc91410e702d786cb71e8a0c0fdf2519d536ae4d4cdb', '\x01486bb88c48614077932edb89f91d42c4a20e3c08a4ca6e66e0eb1fd49ed7b5d8fa9740d914ae3521c6cf1da0cd069c3b0a09f88ae9b928949bda8aba35982f1e6219b2478ac7d2ffe985a9f18ed874070848cc9c86cd104c3a73925d67f1c913273120c8851ee18343a2945ac735dae11671515733baca540f757759db19668f647d97b7db225f2c7a805f657dd9523d660140d597da6f82cd5b2b207a2644aaa9a24afeec85bee40ec789eac7d40fc22e7e8ae457540d2256c6c82fa612723da9bb036e350789c23ef379f8ebf81a48309c4f0e5e75233ceed62ff0393a083d00b57094610570626b86212025e9a11ff1b9aabc749afa572c8824324d8b27b8f42f9ea28481a67a4a287b1d25aeec428b15d3261b4f27d52e031c3c6502a00dcd6e2795e445dda58f4dc37e05f723548e4203b1f4db24d6ac781a764e04ef60f8c4e640b4c299213fe8d712cfca914588c72611d3bb573b23e1d6a7cec4f831e528872b266ab15706b37afac6560154873d1f970ca64eb2247da8f52c853fbbd0870bf941fc37a19b34bed669292a9a18ff6178af9612d07ae582c7281e');
INSERT INTO public.decisions VALUES ('088d0e0e-c202-4b65-be3d-3f20c957bc4a', 'a85cf6a1-2ca1-4815-9c8d-5367e57017b5', 'approve', '2126-12-13 06:53:44.536077+00', '\xd6ab05ae8255106665b28b8b745a2dc107d32f2dcba1bea23866159c44a8aaa4', '\x01088d0e0ec2024b65be3d3f20c957bc4ab1fafc93f405e2ab950d88bb637fe0e6d160395e71ebd5e26b203f58dab133fa49e4a5ec6c303719e7fe3d583a9d887c2a330321e24bf89a79452cb7832c48bad98c6be050c760c254383b7aa9759eccf2cf1f118e4f97f9972eecd7830eb04eb192d5db271416d9757df2c2daba8c643081b5ba97fda18258478792991bb1b1d8217d846242c9c8c97791b2d1eb2bafaad4f43c45c4a61930a7dd7194b52855d32a8ecf42b57f1a3f5f33f5ce089922d36c0e3b2444330513affaaf4c4de6192d69a395172dac2ebf4c26fcce2fb43a34f0e96339e5e58e3b783f03904e5dd48ee5595e2c005443ded4e7111c00876ea44de668f7bc9748a364b9aa912e5a5954026e330bb4085b1417c99f3cc2491b955adef71bc018173681af97d3fd6285bed7935d677621079d1123d07b17902effdc75d513ff37483d558571c5847ef102075ea4bf33954d7184c6a6f7ac84d03a3e0c06a60edddba0d4c87cb303601bed0ceea449b4711cce9754c0fb9d2ef4210ef44ac29c2efe75767b096e3904815be1db73022a00b0a9cb4b4e99b4af');
--
-- Data for Name: delegations; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: document_files; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.document_files VALUES ('79c152a5-9355-40ec-b4f2-1d410cf8ed1d', '\x0179c152a5935540ecb4f21d410cf8ed1d6e033e4578ed0c7bf70683a659de20f51ce19f4222fb32f9873639912f9cb1639d0393d4525683256dc935645fb2ed4c1076e0da3760545c8d09d9d779a156d20e3ee9eaaa17ed7273ad81f9678a1aa7d6d027a12f20e6db5cbfcdecd0218fa26ad8e568d85ea52cb19316d95dcd6241043fc50b5dcf457888ca868fd44c82d21f');
--
-- Data for Name: documents; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.documents VALUES ('79c152a5-9355-40ec-b4f2-1d410cf8ed1d', '5b866b0e-24db-4d7e-a758-e7b85d4b0626', '\x204c743d9e8c761140606fe087f454efa74c4f2fdfcc819014b1b579623d4708', '\x0179c152a5935540ecb4f21d410cf8ed1da69a03e8b5340d024ab21666b26022fea0441438209b5b518e240842f1a57be8dbff2607f723f246bc77a282b527cb66c3f76a246cf6eac9b5c106efd0e808ae843d4b8d2abcf1c2fb1e09afc9c75fe3a8fbf15302c2faf9a06002851984d78366efaef62b40d4fcd46e4820b34bb76ba94eb69d8780a424ded6177d7c70adb9f5f3e36ace9f685afad11e25578022f295d7ca3033bf3a01da6a0f1fe8205f3fcf16f9e5ea10c5d5964dfc72d1e9f70985c81cf1ae84b41e2ccd0ed6885a6c984fc62795e14e8edca882affb27a8c058c0e1397cc3cb665afa1766a2cdbb060875483e4da35afd1ed0b579713bee197155eb8593e50bc610352c9fb7bfe5', '\x0179c152a5935540ecb4f21d410cf8ed1d28d3b2cb4666e4dfd7c7b3c0226cbdd63104ca82bbf94b2131536b0d83a54fec4011f99fb3ec660a1c4b449b57df58c5601e437e0edbbfaadb5d26f5bb1d11368dacb45d0e71948f5a69ec02db630840cef0d5c6f2b0bf1123f5cd76d5c1c8b52d710bd723bdd2533a82d982dd5be32e64c87fe424dc8cb2325e58aa6f83542998d16f90e7cd712cbe14e07500c7a18ea60d76d56e94de5300b3601f64a386ed258ec8a1', '\x0179c152a5935540ecb4f21d410cf8ed1d287c42c5771100f93ed304fd36e26c4761e6ddc77511794edf2fe31648fc88a4c1cf804bf8364fcb1800b088d5f5aa6d3e8c9298a6ac98027a041a9ce8b03302f835ee646da218370ac0bd1840a9d086dce4a38f749d50ee1a72eb2db5fd1f01ce86f2be9c5dab716a66eae7a47bb5206e8515ee54b097bf95cd1dbed83227a8550b747972f592e5ee8151ee225d17ba82ece56ec377c51f425a2fcea257e228f98148640e82ba72459ce6883e115bd8efa864c7da34ea4d25d7cbc745a183fad0a6be29deea81be37312cd0ed55c0fbf1ec8f09bc74b0fcde50460e7041f807092384a089eea2f92801fcee91d6dd1759b9f87dcd32f9d6e0cd5742bcc236bbae54e0e43d02433ca942cc9cfbd07e43b55f579fcbac220707c633b7a628180473fbeb8e0887b58b0730f42e7db6c94230fcb7d68f097556be86436aebed9c4bee37c7e81219f2025ae5c6cb072cd178ecd4d756e4e9174845215a26408ed157ce8efc244e6d3b40149f5c559ee556962d8d50487b4de36745bbecac4c53c712f3cadb9051df266443c01daa4ed7bc0d20e32cc94042ef5672a05944291bb1e0831a1b6ad0e4ba87f4ee391b81c214e76e7b5d6b624dcba8487528bd59eaec190d728e7d232c8f4da4b53fe221f0c2111111e4c6451856ab8d9e202995b4a6593b4d2405395304d430b5024bf237de99f6651bd1847f10f10461eef6ec1ea48f8da2e2f3b090c123794aa57939d58a25d1f9be4c26f3a297127bc081b54076de8e69fdd0242b63879148cde8cdbc8110795eba624949d9d7184eef414db1a6e41236dc3bef7b5855d4c431725c7b7ca01e95690715c15a2f343af87e607332430a0c943253aff82fa06bbbd90aa0718929dae5dfca4aebad0858ff298d6c8c60a9dcfbc151eb5acdb7bda5242db924c59fefbabf42067fddce366adca1b8aacde9f4784498724d7943cda113d6929f224029fa6f3f703d18c804dfe287fa297e47c0027aceb7930a61479ffe9f6a55f70673fe8f9646a1d318809cd0a9abdb323dcc2ddd0cc1d9587e06cdc4e24b9c2d580ee9dba18011352c2271f95eaa362784741fe3acc2835aea546ece36410d6b963eb5dabe214a9976023a2787679992e870dcaa00ecd2604256e5c2c99d37b574f6d10ecd0da817883248a50d9604e94f51e33c1b629cddc808cfd6c81241246616526746df1043d829c7f0a2cb473e3d3f20e605005fb00e0e31116c642742c4bb37abe020ca7fb38c7e6a630180184ff84432d2210b409d4e38042a6d5fc0ed6ecffd934abf94e917e0e26b2c984d6c203cddb2f720853759be2c74d410dc0df9db31ca9c7d105db4524421bc0516567dd4a304115e968fbd31a339cbba8de3fe908c3ac6b598600501cbc08af4048371079f8e4bf2e0fadb0514d75dd8af6cb2c2af618e8a021cff8e35d19010d79d205a4e7bbf1134c0586bcfd11c4e4aac52c05510fe1ea0bf86e1db', 'Embeddings', '2027-01-06 06:54:44.33315+00');
--
-- Data for Name: enclosures; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: erasures; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.events VALUES ('6b23b484-6c1c-4852-9e31-1070166dfeac', 1, '597b458c-d211-4628-aa5d-da47eca6fde3', '392f0ee1-2258-45ea-9d0e-c5c25162e1c1', 'run', '\x016b23b4846c1c48529e311070166dfeacaadcc7230e658a35f77eedb2ad0b1521a28fce0752107ba209fe018b2236acd29e4aa8acb68af2683fc8dedbf734855c0ce623934d2ab6f2e1886cb07d154dccb59533d2086bdd8c41cc17ba9c86501ea4c8957686d00ad77f31', false, '2027-01-06 06:53:44.27739+00');
INSERT INTO public.events VALUES ('6b23b484-6c1c-4852-9e31-1070166dfeac', 2, '24650b09-60cf-4a18-b762-cf1df5f2421a', '392f0ee1-2258-45ea-9d0e-c5c25162e1c1', 'message', '\x016b23b4846c1c48529e311070166dfeaca6e403b39aab40e4c95e529059f327950acef79e7567f45d0d2d4ea487307595116df5eae2e715037244c410fff0dd4efa1a2fa9c1ebb57cd2862d63cbc29adbff0755f4a607cab569d11c02f24bc2def3c28a669471a78d1b26b7e5de8d728f4089b5097979446adcb89497470f9efcaa835753daf90038bfd2bd005519d33086a07135ea9eace689021a77272b70b8c3d556f02c067c79e94316a3581eafca796a6165468431717d8151c72f8d0f1d19778b11d1db1b5bdaeec44c1ed4faff1911b7173f5fd5c7e1a24f1e511122c9f7485a1e12da19141f24936143487a1ff899dbcca053e31aa66b353e491fce85a1', false, '2027-01-06 06:53:44.27739+00');
INSERT INTO public.events VALUES ('6b23b484-6c1c-4852-9e31-1070166dfeac', 3, 'e4f4034d-fe52-4fd3-8a52-20faf7ce57d5', '392f0ee1-2258-45ea-9d0e-c5c25162e1c1', 'operation', '\x0100000000000000000000000000000000e59ff816cd9022e230ae1822dcc8cfadcf38356c81ed762ede3dcdfc95a011fd11c3bc8d20591635cb47729e9972ed47045906371126896e0bd7eb7bf04105ce15305234689b746149cde799a31354e0ae5408f654b3495fe9ec605ea158599218dad2c9756179e38929596068f696d377e555615c4602f8881997a2e4b010453b9458b81c0fe7dbd0443311cab75fa61539e4e3136daf39371adf4c026a3a0937c76e1a932c0b02300359dbbd0a0a7e700bdac9dc02cfb0b68eba0b5188fc80e929f969', false, '2027-01-06 06:53:44.332791+00');
INSERT INTO public.events VALUES ('6b23b484-6c1c-4852-9e31-1070166dfeac', 4, 'fadbadec-7fef-4a53-848d-4be0c33f4396', '392f0ee1-2258-45ea-9d0e-c5c25162e1c1', 'message', '\x016b23b4846c1c48529e311070166dfeac3802de72ca669444ddec912514630e99875855de7f68f3055f864d3ce17bb04334d2e1f12b44a1e195ff2ca0f4274fa4d7df3a3eb6aed61b50f028e7d670ea7030bdf12e65d9258a25b284018f3688f32e486a41d5b74d5d7307fbef27e153f1a428cdb3b592cc487175c58833bdec6d40f4d5d07771390874e28d508dd684fbe22ff75991a41f8c0a4ce23ce799247f1e1a9670d47cd08b1757f176d7b3d2d2bca10b6008b1a861d6ab72a245dae4ee5228afe9e92c32199f6243ae7d9a9ace84b2b8847d8d91c153f3fcb433105925eb66384098ac581fe667d2bc284e2153403c31edd460d3e9896113e6bcfd3cadcaf3a396cf5895d33badc8c76eb64e7479a50de57093ffc0e35aa4375b7da0501939188d6b6bd2d66fcd15b50a751c62c35ce26ede0f32ee5e42df9f12e0f9ba942af9268211fd45383bddc4d4b9e6f0309729cb459b50575f582490193bcb05bc0c023e34e0087c84d39ca3d5', false, '2027-01-06 06:53:44.332791+00');
INSERT INTO public.events VALUES ('6b23b484-6c1c-4852-9e31-1070166dfeac', 5, '9352858d-8827-448a-9bcb-ee481883f25d', '392f0ee1-2258-45ea-9d0e-c5c25162e1c1', 'done', '\x016b23b4846c1c48529e311070166dfeacc52e15f66c374d5d79049b6e78a49a12e8de39ee57d7421b2ea9a2152cd030e20f31e5fb7da9def0ea6f5beadf538d270a0388cd421e314289e29e26093d1216ad31effc93e7d54fc9ad1853a62134012cca424005a2aa77d0f3656caf72cb867243564698fd35e3b8eb05b4149cbf4c15c52234b54b21cbe29b14a1d908ba1df4cab7a2ad463acbe0d7fbbc90a64708', false, '2027-01-06 06:53:44.332791+00');
INSERT INTO public.events VALUES ('6b23b484-6c1c-4852-9e31-1070166dfeac', 6, '9a9693da-8cd3-4f01-8b69-8dab551f947a', NULL, 'operation', '\x0100000000000000000000000000000000018079930f48d61bbb9b0d0952fb4ca9b62c4d4cb2c43059c7da282facb9a756ec4dcf063d337f7513846c7d49ae7471ba413c49c793638903c657501f31dd7fd27f8a46bb8d83f50df9448cbe7667bea6aab5ef083695f157e052e684e90f196759440d05a13e586e42d225df460818b8d6de15b0543be9317cda78caf9985c1f154aa2661035757486bd152df2dbc1faf96d407f499812d271e8f9e37be9ed3d3e54cdff4eb3f74be86e91a5f25623b80bbc9959b114c66d144d3bc60ecaef4fc92a29', false, '2027-01-06 06:53:44.407206+00');
INSERT INTO public.events VALUES ('6b23b484-6c1c-4852-9e31-1070166dfeac', 7, '3e68d221-9869-4828-9353-b615cf2d603c', NULL, 'operation', '\x01000000000000000000000000000000000a63e4957b4f0d193bd40aca6a1a6b6bce283c326eb12b27417b8deb3b6d8fce380e2738bd89c0d62d37ef1dbc89738d19b7413d1a411b92d4740699de6bfd73f90cf295b1ab492ee7f5299f7401611cb2663fb2a86a5b18e6dd12f88faf754a6b5369e9ecf3f961b4ece6eb8c93567b96520aa8aad75e3fed6647e73911a77592f8e4198f780660001f32c26d6aa111554723641fb3aa9ae31ee743ccd0096e9b111727efb82d0a6a7e6165e95d807f71b9be89891be826d532003fef0c3918c0f8414ef2', false, '2027-01-06 06:53:44.418615+00');
INSERT INTO public.events VALUES ('6b23b484-6c1c-4852-9e31-1070166dfeac', 8, '0b1095ce-7b37-4f1a-b30e-89df5a31e805', NULL, 'operation', '\x01000000000000000000000000000000005712140f572c668bd2ce776cec8618c9de3446d86bf3d304b4667b2da1365ffcaed117056226a278c834ee688c4566abbb18642d5c1ecbf0f380a1c4a5847ad49e9b01a8f5eab761c53b39753cafda47425a6552d25f582eb99646ec18db897637ffc29ebc33587e6d73a29dda51b389be54bf086b14efc6f0e460f8f301651013cb72aedee9e551230c04507e1132216b141a5462295feec5ee9c4357fe3b694ce4cc9c971ba9e44bdbc90ba02854d585112dfea4eb1b7ee714db46b2655f7f9de521d9490b', false, '2027-01-06 06:53:44.428627+00');
INSERT INTO public.events VALUES ('6b23b484-6c1c-4852-9e31-1070166dfeac', 9, 'bea237b8-d556-474c-bf8a-6205665cd919', NULL, 'operation', '\x01000000000000000000000000000000001ae4abe4805486965d7cfcdaa62ea16811eca1c4130948f7b28a7387b8b18ec9e12217f8cdf9fe1e1ce148f16311f6459415029dcf17703649868b68b044532609d8ae053cc41303e4f8c43b6141ec2a974871fdae5e49170eec9af889a93f91d96cb26a076e2882b5cd0ebbb8413f15e511306d2caf794682f8e05d7232eeea3667fd30a713f02a5fbc28df34e094ed5f01fd7031b2d72585ad3db48eecceda9ef2b21e17038c8f62b728b6c05af7c84c46c76e65bc8102ca221c37445a623df9b26b273548', false, '2027-01-06 06:53:44.444305+00');
INSERT INTO public.events VALUES ('6b23b484-6c1c-4852-9e31-1070166dfeac', 10, '682a0210-2ac7-4b20-894a-64b9dfe92017', 'b6b3ad3a-250d-4d38-b597-380930f4a67c', 'message', '\x016b23b4846c1c48529e311070166dfeacb1fe431d119dce42ce4e522f4b0f7b50af10927ced8cad643aaebef157c30cbdaee1ce77b0f5a10487976dc3a8a72636e75379aa3f9ebaaf7eb6df5f0218996b77964a64175df569fbfb06ef5e5edb54102f324504e4cf2b2c6d89d3372d4302a5ea9c95f0f48df6eaff9c10a90e1e86dd2918a435a9dd3e1e65b99647b8988a3757464aa632b5593b061a4308b0832e161d8130e791a14701d03abac47da3db79fa8ace499562c71e8583c6e8eedd605225f401a2e061c9e3e88997aabb52af80ad587e72199a32ca1c5f0d6ecf13f2550a69e721ad8ff7e9e26058993a514c8e8c8c45b4166ed6eac458c18a703291da3346247689766a11deb031bfb3fc2ec389f492559841ed4426da5d5607f68291f87471226233ce9f5bb95b9dca0d69a6b5b0e2b57517dbc2222729f7b416e882ea3bef6b243cd4df8bf8c60310a4b195462657c1cdba430fe95716491d4b892c4258f1dbf157ead777c0f0e2db57c883074dd900456cc280fc02462c4f93a1ba99d99019828153f7ab05cd0a2be4b9ddad702bc2ffe67c16eb28349e0bab385cf906fa2ed2d45a82c6f2c0052fe6ae471f51af61092b643654eb67fca5d132cad2648010fc7fc1a4aa91b356dcbba0ec30695f286510ec317adb177ccfa4d86031fa218c947001354f49e6888796', false, '2027-01-06 06:53:44.444305+00');
INSERT INTO public.events VALUES ('6b23b484-6c1c-4852-9e31-1070166dfeac', 11, 'b8605f13-58e9-48c5-8a82-2ae0b808e54f', 'b6b3ad3a-250d-4d38-b597-380930f4a67c', 'run', '\x016b23b4846c1c48529e311070166dfeaca6286d3d9c4c745082b2699d92603b5f8116b4ed105864bff5de57a7e26bfdd9c3d0b047f77cdf52fda9f6c3c1f9b73533e84f4d10a30ad11983d7078b128174971e0a3665563adcca25f92702c2ebc1ab26c2ea60a76be167b1c4', false, '2027-01-06 06:53:44.444305+00');
INSERT INTO public.events VALUES ('6b23b484-6c1c-4852-9e31-1070166dfeac', 12, '273730fe-0d94-45a2-a2e0-7d3c4e99dd7b', 'b6b3ad3a-250d-4d38-b597-380930f4a67c', 'message', '\x016b23b4846c1c48529e311070166dfeac4263f3eadbe3c7f590cbec8e95df3950c17df866d263c74a50e0446328151b6d5acf0e64448af74f30464dd65a12a086997ab7306f2954be19e31b984cc81166d58f98c27ae55a20935cd4e8c1e5ba3c3179ae81529573247f51d7b45b8605f510a0af29f42a7e024770c66c4211d4f72eb4226ac591a66334ef33b1fc076b2c0c353ba2407c6e624da6c57612e07bcfb392bda89a193576c1cf5944a17858286c38c70ce997b0ed91f032fb28247b0acaaacb9eeade0d346f26b59d8094d119ce292b1d79adc70606f9263d5682a91b5a51977b7743732b39da1430bb6b1bae0239d0332520c5ffbc034abf66b8055785789e2310ebf81734a11b9a7a60d30a589ac4de21dddb22ca00', false, '2027-01-06 06:53:44.472097+00');
INSERT INTO public.events VALUES ('6b23b484-6c1c-4852-9e31-1070166dfeac', 13, '2cebd941-c268-4c35-8204-fcedc303a7bb', 'b6b3ad3a-250d-4d38-b597-380930f4a67c', 'done', '\x016b23b4846c1c48529e311070166dfeac56e875e2df0ca81bc91317c4c217ea6d44ec144a5680e5a459f01bf4dd3a3b8097630b67e8ec16c06a0b771083394a38e44d71aaaddb06470dd34db6e1c1674293750fbbd3ca5a262322aaa7f5ba5d0e4c7811e39186c589ba317da794818496e15f9115ef94f0abcc481e4a90a5d87cb29006f274f5ccbf5f63d958136ad2b95c87c4e76e06db1c995edb3ffbf54826c12b', false, '2027-01-06 06:53:44.472097+00');
INSERT INTO public.events VALUES ('6b23b484-6c1c-4852-9e31-1070166dfeac', 14, '6494ae63-ca96-4bb2-94a4-23097d8928a9', 'ab746f54-939c-4bc7-88fd-d1ce48d66f36', 'run', '\x016b23b4846c1c48529e311070166dfeac38d75fc9e56d944ae0f50dfe032c192d013073c87e8d1b3307227d5f39ffae2d7a58a2935ac4165c1cafbebddb1a254772e8fda811f1754db8de00d79bd9153762606af423d30dc25377054e29dd7b86d9e81bfa9e89fa528551', false, '2027-01-06 06:53:44.504928+00');
INSERT INTO public.events VALUES ('6b23b484-6c1c-4852-9e31-1070166dfeac', 15, '49d572fb-a8d7-4601-abae-41cf086137d2', 'ab746f54-939c-4bc7-88fd-d1ce48d66f36', 'message', '\x016b23b4846c1c48529e311070166dfeacad52ca108b80368e3021ea84608c771f82a1b033f7cdfc517a0260b523e8c1e966a8334bc39947280799e4488856cf6d8f1c6e02bd54d3ecc51ec3a2cf96fb6af53608f9957b1b1dc900e87cf0081e9c50f8a4131f87b6c94d1c0cc1ed1d08ca46811755d95378f34cecefc5e58928ec66d4c3406231b85500380fbfd634baf0db382b4b19c55c16fbf7c9265f6bab41f7f9a229cfe4d33a5551447c15fd1c13b774e75198d256e4ea1922156a33159056d9a0595a527ed99e1ab2562c7f776ec29f23d50b86213cb9ab12e606bc116596d8af12030903cf903218d331217bcb8c13a5db0199d95403efcffa9a', false, '2027-01-06 06:53:44.504928+00');
INSERT INTO public.events VALUES ('6b23b484-6c1c-4852-9e31-1070166dfeac', 16, 'f5efc4f1-f3f9-465b-8742-5baecdf33d5e', 'ab746f54-939c-4bc7-88fd-d1ce48d66f36', 'operation', '\x01000000000000000000000000000000003a6331c187a1f749e563e99bf5b26e3ce99d5cd8d0a48e9706cf65f20bf8599fc7c0fd3eec0731c96060c96dab0424464cafb4e110529964d4720867ab8579c31ec4cb9a5a67a95a4e1035bfb1e8266390b8b9d8d502b4494ae1d14ecebfc41a6667855e3d03bc5c65a6cabe59118cbbee43ea57e38842074ed5cebbd4fe50d9b395b21bf89df3de0472cb5a9875ffbfc92ae21d34d9c48a139524b35f9b7baa6a2d9fbb49b2e657ac0c1c33744a5b9c0f899ecbf0bb2569d3a3de6f00697a3255264593', false, '2027-01-06 06:53:44.519073+00');
INSERT INTO public.events VALUES ('6b23b484-6c1c-4852-9e31-1070166dfeac', 17, '09fe1b87-2521-4082-bd54-9508f630e91a', 'ab746f54-939c-4bc7-88fd-d1ce48d66f36', 'message', '\x016b23b4846c1c48529e311070166dfeacdb36fb84d3ce1970985c4b005d113ef4853ad2efdfad472ec4d41337677ff49567c2a044c6013d148d62bf623a47222be7318f33045494821287bfa0a229d3ba6b835951c88f902a1ba6ef962e8e3f3e7e462dd7750eb458166ea53349c9905a1a134b6edcf38c50719fc970fd38a817575e57dfc26a3cb56ebda2eecef4b441bd32a2dbf76a073ff7efc60571a23157ad386de4791281f27ab8ced7b2bb473074358c9b40eccb63b2c627020be47893a9f5da84041513ea6cd88cffdf522bcb45d18ed2a3665a980c01872535c129ca3bce23f5f0a809c8d79047252bd97e2adcc2549932f1bda3931645885cfb7a459a7f985671343e1648ea88d262396100bd670b0effd0d7863253cf9268276e7b2474bd6d063fcbeb6dcc4829a977435d89876c9b937fde251ff035e40452c6e9d4a71dbb6ffb32973925a5200d2e2fc202d051071adba4f898eba96a75a33f4f9eddc4ea1d5bbfcecabe90e62f', false, '2027-01-06 06:53:44.519073+00');
INSERT INTO public.events VALUES ('6b23b484-6c1c-4852-9e31-1070166dfeac', 18, 'f4aeba18-f48a-49fe-810f-9458dab9e1c1', 'ab746f54-939c-4bc7-88fd-d1ce48d66f36', 'done', '\x016b23b4846c1c48529e311070166dfeacf2dac1415c0b206b38fc01b174bbe03b120c0c235d59e02b84a3f5cf4215f8fa415c846d53ad4dd1aade8dd7f0a3d3b05641610c97c05b342c5291d42769cbcef905c00f9e4479a01420cb4b36d674227de35188003abe066aea8498f8fc4423c0d63425247b0ba6669662966e69516e63f0d55d044886fef951061f085cb7bfb4679057727bca2f592b75b009aae4', false, '2027-01-06 06:53:44.519073+00');
INSERT INTO public.events VALUES ('6b23b484-6c1c-4852-9e31-1070166dfeac', 19, '86581439-53a1-4fe7-afd9-397bf2d3b573', NULL, 'operation', '\x0100000000000000000000000000000000f412077e247aaae84e205ab5d73a13146cc9c5a8155cae42ed5c31b4dfac44070cdf6f8c909ad5daac75f69319a49877d90dc5d2e63066321d5bab1b53f7447e070302a0bf351881cc266566ea8b1a83de23f28de3bbf02d2f0adf9d90d364edccf38e1a635ab5bd6f13174b42a0135c9f320f2c1a3deaf4e1bc12857dc92619dbbeaeed913c1b2d44a6801587efbe5de2470d88a293c7fa9662a3fba1a743410a19ab363e1e8bec8a3d149162bf99a3832243dba5a69be936205a4bb05940632e86805f', false, '2027-01-06 06:53:44.536856+00');
--
-- Data for Name: feedback; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: idempotent_replies; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: keyring_holders; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.keyring_holders VALUES ('b713cf1c-7095-45fe-adf0-57509663a976', 'vm', '{ce3c9db5c43f}', 'ce3c9db5c43f', NULL);
--
-- Data for Name: keyring_keys; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.keyring_keys VALUES ('ce3c9db5c43f', '2027-01-06 06:53:43.158644+00', NULL);
--
-- Data for Name: knowledge_changes; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.knowledge_changes VALUES ('5b866b0e-24db-4d7e-a758-e7b85d4b0626', 1);
INSERT INTO public.knowledge_changes VALUES ('79c152a5-9355-40ec-b4f2-1d410cf8ed1d', 3);
--
-- Data for Name: known_payees; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: legal_holds; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: limit_tallies; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.limit_tallies VALUES (7050771150768349812, '1 day', '2027-01-05 06:53:44.525282+00', '\x010000000000000000000000000000000049c2ff0bd82f90a78d1acee51a598aab5b1b945b3ddaa7514545fe58e31d48276b4c524c23ba5320f0628bc1863ba529b502b7ecd4258c05e1345ef60083415e3b952cd1b9b6e790d27533e802d3f823c8fe4e9eddffbf60ba09429de2');
--
-- Data for Name: memories; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.memories VALUES ('a85cf6a1-2ca1-4815-9c8d-5367e57017b5', '\xef42b8e54571bff7259552f951d4fef0', '\x01deb54b86d04a5b409fda3169822cfa8cead9044182164e5ee453b377b5a8750faace3f46cb4bf29da8311445e899fd32d8e4f3f928a0f92724044baee0b4d1666e760d54928630c3cd6394702fc75c0eece803d42d642deca9ceda83b9f657ade6c5a18e2bc5a415811047c54530c9ebcad2e70e32496af40759c1684143ecf58fe48331a8f151f361425f4881a2c76aec6951b40a7184', '2027-01-06 06:53:44.269625+00', '2027-01-06 06:53:44.269625+00');
--
-- Data for Name: message_counts; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.message_counts VALUES ('a85cf6a1-2ca1-4815-9c8d-5367e57017b5', '2027-01-06 06:53:44.27739+00', 2);
--
-- Data for Name: notices; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: operation_revisions; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.operation_revisions VALUES ('486bb88c-4861-4077-932e-db89f91d42c4', 1, '\x01486bb88c48614077932edb89f91d42c47b7b91b84f0f2429f7ca0f988e7a7ad5f225af933f037bbfff96fe6dd1628ec6d5d332757de2a7f9bba2a6ec2dd0b3ea0ae7625fc2904555453b9b3e9d8917247e9f5aeaec0a1bebfd4d54b63895dcb12feb29d5de37a3d1aec869c11eae82312f8b2659b617beefea4e84babf30baced3c745c96e2779f55b9614a420b45b261448418eeadd44a1407797d45eb619d8849e058730234be2fdea2b77b64492b6da88d65b95d2f77823571749ddda0cb45d8940ce4e96e6bb6eee460818034f81d161d35841a567b931e412cc6259a04d76f446efbceb85874fe9e28720b649249fbbe17e678ead82b2769370b58b628a6a8563e42fd4c18ee43eb1754d9e6da510015ee27dd7baa277409ff0efafbf9bf849b6d53b898d86a980f1d66ee5fa407c5a236542238bb907ac3ee24530a6480d9fc1c04036126dc2957e8e2d591900b70353507601428c8ac5b0a5bfe8c20493b493b16d92a5c28305db5d7631c566e3e92b3b33c0185a23102dcf7af9178cced7b378685fe7703061c65623bed41215fe8d6ce4a299d16620dd82906f3005d5633a86ca653e8cb4600104a63925ed13f746cdc5083854d8e3038740f0bacc06725b796fed9b021fa1460008b33d606af503e6d2e50c25a706a28f89d7b31f737fd8829330bbe2c31d239a168b5bb8d587dad3eed22773d1be484b2d6db56828f47969862edc9ce956b58c999fa969bce79ba305383ae1418d122b35fad2b65d33701fa62da4c47b7c5ff7d31eccde8116543fb993ba793f3205f8161eeaf6ea15ac93be6003c83d485142f10f179020bf937589974fffce6e11b75d94d537077d59a7fd713d727c641b95757ec43b68e538b6c79c514c1365992f754b9ae04c5a1c8a70c0f9ae49d1b614dfc34acac7b27a93425da961890b7d40691f5308bd2a8fbde3a70263309587949b665c4ed2679bcd1ee0cc15f6d0668ba1291f0337ad22aea470ce315f9250d698fb922be4b41273b0ad2cd70c674824cc4902f1539ac3d5cc2db8df74ae169e57d6492ab50ecfdd32b7bcab188863e8a9d6218b0a105c5966efb6f832f7cff266532e0d2868794b5b7bcdc67cfdd50c37a3401d25a35e36158e305a0adf417b4f08d73f7ea8e8cca651ec1d0f723963dcf53fdcb1b0bd21bdea92385abf0359149a66260904fe993413f80d43d926dba1e5ab49f012df7ad571aed67b7a386fc4ae59b4647a5267966a5798c885ef944b145c1839510e5e374d86969d462a0a9f46944ca6ca1880cd5cd2f39c5c48b3d9e86b03d46677cb528d726149602ac1af3a8a65a8b8252fd91640d317e8d4192b30abbc85e6f7a178beb79d39a017102a85394bb50872d228e5438d06ae15de4818ba4a6fad087e10359fe7041b17e1e2785d93768a348f856332a405c0d825e40d6223671d5f52064363f5397e6ce664eb510e1e27959672f77e494f334982977bf76aed39a25b424cd70f90ddc37c7f68202a556ecfcb619b85bf74f6c9fa8763dda88c5e4f285a30d716db24b19292ff3113f73dae3a1b53437b5c6ddf516d377b0c2bc0653726697c7fca4dae8f4d77646d269f878166333a3503a59af3b4d6fbee46d588003785f3d9d5ce2f70ec19b7f65fd1b02474d3773afd896f3291605d85d9978bb16d1210c9620f744aab0498492d7592f69c07fc640162ab2b0c06f550284db4257ae0453151df1431c66be906f95e365e9ab168d9f16035ac3e4a247c892d82864bb9eafc22aa3124013d83896a25f6735ffa9012abfd4a72a66203d29c57bfe0fc7f98c104290f03ce867458789da4061703976f5fe57e1711a01fc93904169c07289328f1eed7c7e7a63854786304957290b96413dfe55d8e2d7ea3a263bef54bf0af732bba007a72adabb7faf23613cb08ca59f4506a088bdc9cd97eb215680efd7db8434957931c7de07b9494508f370e7145ec38af17f67669100e86c4f51e2e');
INSERT INTO public.operation_revisions VALUES ('088d0e0e-c202-4b65-be3d-3f20c957bc4a', 1, '\x01088d0e0ec2024b65be3d3f20c957bc4a8faf88945d99201a6970d6169bed5a39c2d962617015a0edb8cc4653229ea7f7c6b3096bcc323c928d557a0366fe094ad5a019fa7105711fc3d7828afdab604947e40094ff22f0b304840c5a1d84e898689f57477156f6fa95525f95fe8f76da0a5786abc7056efc437a0be3009a404a1de86ebb21501f44f96b3964619e42dbb8be305513c3393b8a8b78f087a1b0d5070729e411f3da636afb3888c86a8fe47403c29956bc466ebab1e8588624348b62fc890cdb9fd5623eab8948f481937b30cddd450acd7dc35ab93780b80b66a03de01526a65ebf16885dc25a43b067c496d43e7ba0d93c0941936e4031077ad1b3c6eb307c9f2d276f147e1388a2a5f82c8661b42f4be4ccc6414c2d8800d48cb825f9ab3ca9684b436e6a8e0bdcd373b0e9c7c2ba78525c9ed2cb384750e4ca29006ccc5088279d860cbd354ec048a88c1e9bf53989aa5c921ee8dba9128593175f3187bfd77a1d4ee6ade3252b73e860f54c8ab525de1f9ab708cda9a9b763667a50f96e4a2be760192e59f680cbb65fa205bb04845d4bcdc211781c3bfb25c8dc93c9af4d217b15143ef0541dc7cd3c57ad15937c154fef86f9e046cf3fdebf667ec2a2ce6713f9e95f03ba06412ff6c2659ae3025b7bcfa455f1bc025e96147becfbef19d8ad97ef2d833137304244c55766cf35055b71dbeaa02845625d67299d8fc903b34f1df571a9f867b171a86657c10761dfe65eb42fe6e13c7cee115d1346cd4c447f074b783d96dd1aef4f61d7d23a97ebea3683303078a4cb291164809e81b27c0140f7b2602865421e00b8fd9dd894d270a85d661e09b18b9ad9daa0ac0cd4c10cab03a9f657391abff9c4de06e16449a49b87bb89d9cc9cb784570e8ae06e58a7ec6ba1717502bcde2ffb019729503e22253835fa9512570160426be2d874ec81cb24f1fa38ae7f08f81f6a2390dea155715de8a8e8ccc6263441ebb55a9207e8d97d7001ff8d37b27867db743c837ffdfb062bfbe152de7f67cf4e397d4706a787f0e7816558d574b1e4121520733f2452d5ab6eacb0e93ad23e67997cda594b2d472604f15f2d8867ea74ba51b93eb6847af505a578fc5df4be406fcb672b83a200080cce515a7aa39f072ba50cf8e79c29de31e184ca761723084ec9d3e830fce2e6f5d5ce34577633a14ff4b7ccbb013cc9f3e3d8f5a2095afcc2295e68330428957a2c722bbe677170c71c0679319ea6d8f779e9286781b4ee10812ad869ff2f6b1e6d0c5d67de12ed2d8324ac0138d54e1570d3008e12763949929f579c531e56780c3270c4dc86321849b54085a9d39a81cfc5ddac865f72fd41d15ae3be881f367e59c768be6f3c08a3bb832021db8d7c2264b5c1301e6d94b42a00b209d9359162cb4db01b2aececc3c00e1e0fcbdb539228d7f1bc0e7451bea482621b6d77f4d5222d2e96955588186f98f08f66ed5d15f2d15c6c41eb3064ba44dacc43ae069269615bf32aa01098f7c4463ce8bbf5f7f747daa2e1df7658fbf05e069a791754cc3039d7cbb97c9ff2992338d539b3e1e2198b2762217d7b19c05176530f64ca58ebe1537a706a2cccc9af48c2fff0d0bcd8512d542f851ef805a1ebb9264dd93d61200fcea3587ee3ef46d93004475b7a5880de94dd8c79b3450fbe28b1a0791eee65a866810863302064d74e3ed8f576d9dc60a6f6ff8d2acf3500df2caaf5141fceac6a9af43025e9b6bf8d9fd51d2b67a66c153f34047419d12ba96f74dea95650362f26a9093dd09fc7f95880df50082a1477e02fd855f9d6f932bfb84b0be35cd3c79e4843a48275609f06c9e009001b4363491ff6c674c0ff9d20c75af737a8d4b0410bd5689d966feafe9b7c559eeadfcb674c5c14dedcef16babe80a1a7c2ef52d868452dcddc3e43b5e8bf57d7cd5e5a50377ecd3a64544e3c590972767a66526daccc21f3a4cebacbd30390');
--
-- Data for Name: operations; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.operations VALUES ('486bb88c-4861-4077-932e-db89f91d42c4', 1, 5, 1, 'succeeded', NULL, 'till.pay', 'a85cf6a1-2ca1-4815-9c8d-5367e57017b5', '6b23b484-6c1c-4852-9e31-1070166dfeac', NULL, '\xfe4835c711938c98fac9a8e66cdc9fea0254a416faa4071dba439786c2f0075b', '\x00573ce0abdbba1757b71c80e606b30ae66e9d41ecafa582a62ee7777e85bbeb', 'e2aeb989b85b65f2', '{requester,operator}', '{}', '{a85cf6a1-2ca1-4815-9c8d-5367e57017b5,b219bdd3-9025-4747-bc6b-7425c3715231}', '2027-01-06 06:53:44.34836+00', '2027-01-06 06:53:44.441499+00', NULL, 'b713cf1c-7095-45fe-adf0-57509663a976', '2027-01-06 06:53:44.430048+00', '\x01486bb88c48614077932edb89f91d42c4c6c40f14f9a39460b15698034c94b59644d77605aff56f9ffdd86f12f2b275045736ceda32a44bd385e3a1b1c591938dfc711bc50e5add85944425d121fc94d6a0986ad292aca3286f402b3f7fd8f6dbd81bb131165a7b2b24f106dad4aed18c8edb0372647a4f086bdec7abd7310bb9268f3e2e3ed015c708394075f609635d00975db4f9e913a4649a73b3a6f4c4662f9170b4e5cfc2b94e0f0dcdc3dc6cfc264c091be79272b7ca1e078d215c3bf0b30db9ca2d7ef85420cc78e9479a9fa7fae99212b2f5f73a416b80cf33fd551a64ede179690fe69fff0da1a1308a2039d440f1126700b242fe31888f729bedd8b910c48af6e5aa999c157abebba3e11252baea4e4a99856e952b39aef01702463c71cee1ab98be9f6a6c472155d9635f4b99ed106f55f1cecb42526017bacc35fd22c104e014374a4eb4b27cdefcba169e348ee0ec42a7ac079394489f961f06b179b2e9eeed3ca98251aa8bf36a747ee3e50a34127111cb846e09ecd35ca9be1a61178cc3b239ef850ae37d752e7089bbc2be81c19bbcca6ef051590cdf1b54be46c8ab9f036d1f3039ae9fef63a82fb2b29266d66e34f0866de05b143293920f645563a7d97d71c0b1c2a683ce76e71b26c998cd2492774a0850316e2554852555a44f98e87ab62cb487e2f937f3f537cb5ce23743a90c002b7c88b07b0919e109bd56a12e8608daf08559756ff221a10a4fc3968a319119251597948eaa5002a180f66ca6a63ddee415a134162c37e3ac2352a849d9fc122ff89e6407f4032f088ad9f179f2dc02dd9ddf55e083f394e81a45d019dd4f0288587768d4d9b3c611165c8048d2af21f621e7b5afad6f7556f050493e08a6e7f07e99d1564403e777299cae8e64f2d760583df698eea7093bc62e2b23b5f1ed433f8d43b259d51b8653235d3a8c2b64c52a40ee41821572c35797aab1e2619f6394f2716b96adbbf776f2a642f1b1611f476baf18499a6305ac95b4153d9a7fb10fb4d48f8be6f216d4507d90bbc5bd446949d1e58c2937508e655c31a06f');
INSERT INTO public.operations VALUES ('088d0e0e-c202-4b65-be3d-3f20c957bc4a', 2, 2, 1, 'pending', NULL, 'till.pay', 'a85cf6a1-2ca1-4815-9c8d-5367e57017b5', '6b23b484-6c1c-4852-9e31-1070166dfeac', NULL, '\x6a0d764d0e2ed62a2c4354a8cee5d44966040c413ba2b88b172f4913deb2e02e', '\x18a27f7ee1e9da70e444095f3d0e272bb9f9efc32d2ca3667f06f03d8daab085', 'e2aeb989b85b65f2', '{requester,operator}', '{operator}', '{a85cf6a1-2ca1-4815-9c8d-5367e57017b5}', '2126-12-13 06:53:44.526129+00', '2126-12-13 06:53:44.536244+00', '2126-12-13 14:53:44.526067+00', NULL, NULL, '\x01088d0e0ec2024b65be3d3f20c957bc4a8d3c599daeeab05e18f6c51da734033498b5018cef258e7254bbd99bbc22ba9cabcf098444a3ec512cdce3e60663f4556760304b7b8a9bd75402be859e082ea6ffceccd17b323050a6443ed493d8e8d54edd4d5adab4c37e2024245ab693d5863b8bfb162fa429bbb49a5904f103f688cf913d9586acaee99b250d4edae3d4b851a15f13c07f939be9175369bb93ce34813a9d8c6c26283444ea3f93eaa8732dfc0fa8b5d0af811c090005e02f90bef2175930f43958eca1c4de4bfc55722e9565a84cb0c7dbe133c8d0a6fec518359897f50203303070baa8a416c61634924c2b6177acf2a46fcc2fe3b4a23363b85bfcf5563a521fd301737315fd6b96af39e6c7fbfe530f13c8908b533a02bce5bf7ba1ec56a6c4b6ee03b823fd9a15aeeaea23e0c3482702652dbff8612e949f8174');
--
-- Data for Name: passages; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.passages VALUES ('79c152a5-9355-40ec-b4f2-1d410cf8ed1d', 0, '\x0179c152a5935540ecb4f21d410cf8ed1d57275c4b19de4e79cff34182054b8cabb1708fb1fccf5962226d3f71c034799c3fd5ab035ae03ae3a4496d5e99c459b7833c020789a2b7cf914af49dcaeb97cc90a4cace42ca44b25b324431122e474d0ec5e5d95f570041a11df997f0f0f94d6c31c10bcb83de2e9cb3f449588c1b06e03c4ef3af0b15f86608081af63e7176a9f1f169f456ec541ad8f2b5a31f82105d178cdd46f7');
--
-- Data for Name: people; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES ('a85cf6a1-2ca1-4815-9c8d-5367e57017b5', 1, '\xa7e9b74599d332d022b2c1ea2f84b49314bc10f442931f9be831722360b8abde', '\xa7e9b74599d332d022b2c1ea2f84b49314bc10f442931f9be831722360b8abde', '{employee}', false, '\x01a85cf6a12ca148159c8d5367e57017b56c541abc81df24e90eaf066d62d0f59922d04d44e42393e97ff4894df558d41131ffd1c1e6cc2173fd5b9923d344bfc025ce406e65b90f170a9ba7d7e1a723d6184fc64cb2f5930e4e1c2f7fa0144888227120e075e08cb39ce8055f6012900b66557e746518638d0f3e51ddfba2cfa940db04927d4951bb597c208fbf93350adb9fcde4f365b9bc3150f07c8539a96029a0cbbc056efef1926aa65a621f5e2adaf00c64b0e5b23f6f77d4f309128d90bcb913728c99c6c729fa84b2381bcac726dc4ffaa639c4a3d6988ab006dffe13ffc60a1f56e2a9f1c5c3cd9f33e3bb0be6e64d1ec3233589fa4a676f464b3ad3561c00745fab17a8b05ba0c1c48e3e113c0f532271e32b6ad5020c4939404808ee7ef53a7d2188997b49');
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES ('b219bdd3-9025-4747-bc6b-7425c3715231', 2, '\x459e590385cf3a2bdd4243b66d48974ac6b6a82b2a1663a7b30b5e925a70a863', '\x459e590385cf3a2bdd4243b66d48974ac6b6a82b2a1663a7b30b5e925a70a863', '{operator}', false, '\x01b219bdd390254747bc6b7425c37152314e301dfeaab0eb6c8a8d2789734281504f61cd4ed418fa91f11b1de3148dbaa1bfa19680370c81a44fb007da92a0c444612252be5b8fa01760f85f4aac92e7d4eb75d100facfda9b0853f7f0244dd19405b51897dee41104f0b9fa897ebe88194175aac9db174e7d042bab843696adab09a6eb23bf78463eb64a7980d04eb521469cab9009ad88e8042f84e83a2c1cb7e31637a31ac95ba08ea0342b9799736c4ea23e0a1e40021350ef033e66a4e7f2f8df6ceedb24899e702473b5ab5aa49fe6ac0fef29de14491191a7129ef4017c5911e5f6080098615ccd9dff088e40b68932b3865ed7d159b92cac1f069b54e0db3c84fab5de1b56e45f1db6d1c7e0474ecc69ebb9adba3f2f226537877d109ccea461f7dd1388c41818');
--
-- Data for Name: policy_versions; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.policy_versions VALUES ('e2aeb989b85b65f2', '2027-01-06 06:53:43.633007+00', '\x01000000000000000000000000000000009cd6f5b818a1b59999cddea5a0e000cbbfafeb4f6f4d53d0425afb6101fd4ecb96a4306403f41d3decc1604853397e47a2306b164beadfff10401cc085a40e0ee5cc6559f0f143e9350978cf26296b0803abbfbc9ac560e0f325dbcf5c87717b696cc8f986a96ed4d2308aa6fdeed809f5f65e1aa6502d4c8fe429d59f48434e69464dea8c88c1cececde94f08419a6fb50ca5d63868c5b57fe86ac91a5d85');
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
INSERT INTO public.reservations VALUES ('486bb88c-4861-4077-932e-db89f91d42c4', -5527436786915375950, '2027-01-06 06:53:44.448378+00', '\x01000000000000000000000000000000002500b62635ec46cee84f8d57b76ba7af6d70ae115ac4df729758e8f1bfbc998c28f190737cb319ed0c9093f83943f1c90b2951bb24e716fef20a01ca76484d8a37dec8b7315d1619b111c8d4999a5ec37b684b0b025c41d2f0bc7f4c0e');
INSERT INTO public.reservations VALUES ('486bb88c-4861-4077-932e-db89f91d42c4', 1164525099834451768, '2027-01-06 06:53:44.448399+00', '\x0100000000000000000000000000000000f7ef1ad22562b19c2b218467d21b42c893f0c5fc3781cc44cc782374ee3553e4f74d9cf215aa7e5a5f753cee702cfd983db3b1f73f7843da174d3c6d6ac2b1dc708db8c792507a3f4bb99bfa85fed5c2bd7dbbd658e8f4f2be4a456635');
INSERT INTO public.reservations VALUES ('486bb88c-4861-4077-932e-db89f91d42c4', 7050771150768349812, '2027-01-06 06:53:44.448405+00', '\x010000000000000000000000000000000054e98fe460efec89853e0e4bfd64d3ad6f86fb7cfaa616ac6432e103b8560c69e1a1740d2d50a06864075e0f902ecec9a031cd6a1fe070d479371fbc4854522e78bcbb856bc98a0fc002033fc7e65348ceb6ea7a98f6ee3b697fd866ed');
INSERT INTO public.reservations VALUES ('088d0e0e-c202-4b65-be3d-3f20c957bc4a', -5527436786915375950, 'infinity', '\x0100000000000000000000000000000000a84723a6aa26e8c1dea1c7b26eeb1eecff1cb089bcb5100f781dcd6183b245d68313e868951b7c0a5ad5e4c8252930eba223ea8977a626c06620dc83f69da2ce88e1fe030a611d899ad4d5e0a2136efdc24c78f915e5cc51215d13b11f');
INSERT INTO public.reservations VALUES ('088d0e0e-c202-4b65-be3d-3f20c957bc4a', 1164525099834451768, 'infinity', '\x0100000000000000000000000000000000166ea889d7bc050811727590c51b5e983f8e48ea8c7918ffc5da147d7442d7584e1ddba4f632079aed561ca7fefb4369b054b32bafd0ac84b23ebd9ebbfcfdd79c66b7c6f8078eb470c6809aef26a327b9610ce50482d29fa5ef10ecce');
INSERT INTO public.reservations VALUES ('088d0e0e-c202-4b65-be3d-3f20c957bc4a', 7050771150768349812, 'infinity', '\x01000000000000000000000000000000006fd8b8289ac41839dbc0e07be6149ee4a548c87e0a41bf22403b62657a00c3b7951fae1011759391d774f72b2d4592d098ca478e54e2fc8e1f5b2370ae82ee4c799cfd972112aa7f5cf9a943b95332e342f5e48eb620c554f50d3c01e0');
--
-- Data for Name: retired_ids; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: runs; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.runs VALUES ('392f0ee1-2258-45ea-9d0e-c5c25162e1c1', '6b23b484-6c1c-4852-9e31-1070166dfeac', 0, 'message', 'parked', '\x016b23b4846c1c48529e311070166dfeac6a862b833625b7ebb50454be6c5f69487fcb22b3945489a21ffbd9be1b97d2e81e78607c8e78f08659ac857bdc3f97eedd06cdccd953da85dc189c797323b5dfd86f8caa3923c1a0ed85e0d530700899948ece9f535e20eb62e758a1a8ec7374c949132b2258350b4bca0bcef5ca57842b1b728f3d04b4447ba356a0ef729cc2dc10b799cb7326b5f8edf387ae8a8d2203666f254896a06bff78edf2ee9081dfe1be0d3d8e', NULL, 'b713cf1c-7095-45fe-adf0-57509663a976', '2027-01-06 06:53:44.27739+00', 1, false, false, '2027-01-06 06:53:44.27739+00', '2027-01-06 06:53:44.332791+00');
INSERT INTO public.runs VALUES ('b6b3ad3a-250d-4d38-b597-380930f4a67c', '6b23b484-6c1c-4852-9e31-1070166dfeac', 9, 'delivery', 'finished', '\x016b23b4846c1c48529e311070166dfeacca2a819dc4bd50db8455c7951b3332210794bc91a32dfe967183804524d91abd675404a7a0d5103c7f9f551f6109c88a8af1f974dc26e22ec894eb2d8197127df56fbdb7bd2a8d89e832cc416faf1072c9b93a', NULL, 'b713cf1c-7095-45fe-adf0-57509663a976', '2027-01-06 06:53:44.452714+00', 1, false, false, '2027-01-06 06:53:44.444305+00', '2027-01-06 06:53:44.472097+00');
INSERT INTO public.runs VALUES ('ab746f54-939c-4bc7-88fd-d1ce48d66f36', '6b23b484-6c1c-4852-9e31-1070166dfeac', 13, 'message', 'parked', '\x016b23b4846c1c48529e311070166dfeac4a7af53a98c5e35d31572cf6b0dff1e3498f0384d124e5609509a3d86fe01c18bd436b80e4b19d13ee477d9f1c397e0a17594177586f75ec199e018981553ee6974a618b1df28453d6591fa5dcff79485dee2dd159d8df23e0995d27a6f00bebbaf54d6f6f33463288ee433c87f2a31a9c73ab726f8ed5701f3ae8995c6707baa365c36d9efad61f88780132bdcf346717d2fe7e91b4a0b85816d817ea18afa48e', NULL, 'b713cf1c-7095-45fe-adf0-57509663a976', '2027-01-06 06:53:44.504928+00', 1, false, false, '2027-01-06 06:53:44.504928+00', '2027-01-06 06:53:44.519073+00');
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
INSERT INTO public.stop_switch VALUES (true, '\x01000000000000000000000000000000006222598246332fa338d3764085dc35932b871105e50eab607432ba88ccb13131fd93d3c420b287c4b9ed594a9648dde7781008e84d');
--
-- Data for Name: thread_rejections; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: threads; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.threads VALUES ('6b23b484-6c1c-4852-9e31-1070166dfeac', 'a85cf6a1-2ca1-4815-9c8d-5367e57017b5', 'default', '\x016b23b4846c1c48529e311070166dfeac61870e5f8317f24b7f90d5903bee22a0ca849b699cffca2afacc56c22bd57427563244c3b9cc7b3b1bde66ff8e3b80426279b75be373041f93abe3b7c09ede92ab0666340d97fd7a81e621ab3721400049e9b29ddaca37613e73c0f1cea8543cb0482ddedd115d1daa9f80f4d1c62a435774ef3361be377e005621ab6a2a', NULL, '\x016b23b4846c1c48529e311070166dfeac419b083dcaa9173f11302465f8e0111daab1ee487c074f14b3eb5192fd3894afa4718061053b46e9aa6d23c3c7c848b6ecbf530e8ae2a0baef8ea041b4f6c479a1212e87c05d4b3b27ec033d8127c1d004da07dd99790203aa7166cfaae85aaa452d8e72edcc3bc8cc25a90b599bae1ea01a9764baa18baec5f1d1d5257bbc5a4b8bf4ed9029132b09adbef08aea7e7be8c9418e75a6e56fdf56f631c97f3f18199877df8c96b6836d01fe8d0c9ea01fcf631e5b8687378c71fb3008612d7b5f86bb9f81d064adf2f04bcfff9f042851fc7637b33dd07ba0cafa14452694c8bb2c356c60081de156da09e914a556e61017e4c77c385aff6c230555b27bc31f61ea4df0e9324333d38958cc27cf4b2aa2b1c7e79e5d32381619872db2b9f6cddf6bc35342e045b136922cb446768d7393e06da4ae9c92cf50a3a8c43ffff31caf6b14089fc7db59f45d48bab73adb603f683650624e9c5356e70d7f7f7c992c0c7fc9dc5c033c272bdd83df51', false, 6, 19, '2027-01-06 06:53:44.274093+00', '2027-01-06 06:53:44.536856+00');
--
-- Data for Name: token_usage; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.token_usage VALUES ('2027-01-06', 'a85cf6a1-2ca1-4815-9c8d-5367e57017b5', 720);
--
-- Data for Name: tool_pins; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.tool_pins VALUES ('till.pay', '\x153c587ebc2801b0e32ef6aa652dc1603802fedc06d3157567ddf84383f70798');
--
-- Data for Name: traces; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.traces VALUES ('392f0ee1-2258-45ea-9d0e-c5c25162e1c1', '6b23b484-6c1c-4852-9e31-1070166dfeac', '2027-01-06 06:53:44.285036+00', '\x016b23b4846c1c48529e311070166dfeacb2ec3e56b725a12622d9b9168b80f27c12b76690b89a5058fe3d47c5456b7ed6df8ad083c112f2948945ee4f72e815f1e5ea05c9b2217c41e8dda727564eec7068554096fe3e917ecf7af879e0016d9a376a0ab0cf8d977e8677169e1af5f1963125e085d2438d660dec84fe4971f80686153292755de71cdfbb3a2a23115baffff997d9844e2552f5a7a1df579a1fd20e7d041333aafe6459cb167bc2a9fef71780afa71811cbbdfc981feaae7ad0aae0a11e2ad12e14ce5c072709b55c35dafb0df0eb1dd405402ed0aa671891610a0f64d623bd296e67b15d7d047f0e3a91fae3c91257886bb5a54762aa3b7b5c6b1c9a446c42d55ddce5464baadc8589b668d0449f358a1df95957baf330c6b7fe070436acb8358c721fe21f0f237be1743f765cf1e2a71e6739ef5041d92c1eabfe3f069eb21b85bb59fb5cda6f8d7153680c4b4d55e256a63eff53976debe0a75aabbded0c6e48e9ed61cc73ff86e1b880bf498f49a53e1f323e134b942d7aab04ddadb0c8973b9d7d66c2eb2f2ad797444b03b3a474b16cc1f7b4e1329b34bd2124aa80d09fb11c4d32f51ee180dbbed6ca6bd1bbbc7e6e2fb04c7c5864290c93372dee008a9036a81119626282e575eb62fbc0e41a9d36d0f37f9ea85013ac7bab4f26b6e0d0c1df1bf8199d8f87a264aab3a9b396306362eed5cf028b28a45b46f26b5e55e51c74f4a097301a55ffea618d25a92f77025589c18b8d17149277426b1bc176d3b48be9eeb1f667b5a94953d5a65e6be86abd398a30155d9720c1080cca32b2e7074dfcfe5ed42ea357fb32af5c284d49fb8707a0d03be9144f8c3856dd445536f953577e29cb0840fe9364cf5bf01c929cf431620894553664a7b1005fbc16aacbc1f2daee774df4345b562d6c79dd01cc6e10e0364aeeb22b2bec04c2c067955e84df4d37b2caf4f4a9e778d7ba8dfea261015dbb0c61eed8f552');
INSERT INTO public.traces VALUES ('b6b3ad3a-250d-4d38-b597-380930f4a67c', '6b23b484-6c1c-4852-9e31-1070166dfeac', '2027-01-06 06:53:44.457488+00', '\x016b23b4846c1c48529e311070166dfeacd229c3ecc661ef1ba5c705c5ddc90e267fee5f0ac32c97bcfcf1a52b9951e1ce2c5a64345acce9ae39ccf3f233eec70e42d56d10626f030db264f4a7c29f9202e2f9fed92ed1135705541e9bf179b65835598de7fc91852b2cbb3853af8072de6b73db5617d9f0924a6cec2589a3cc76defb90edb2be7ba739356ca75b36751f8ffdb42f078cef95e30b921d38b0fb1647b8ee1a6297885d0b0e5f563005c2e0288c7936450a53b05b1c297d5f3866c2dd3bf92918e5f83c1cf9034ca4c847c06cfa5a3812d013d62dbed86aeec453b1672560c1ee1b6b1a1e734afd5f8e6a8e57feffbb691bd3a708bceb84544f5bc99fe4bca50e61d59df5f4965cd1b55e99437dd6a5ecbdca1f012a8c46eedf741ad0d1e0357eda16b0b95c1fdc2e75d3a18059c3ab94afca9a2da9e349496979d64474418230c5cb5f2d4a3359f82e4b327f453042e576b2ee4b03665d64145eaf3db333470eeeaa79a5095f73514db359726d2a083d5f01e61d78213a1e9fbf4c0cad7e27a84cf104b0685e26f76cb5595dd8cb76f7627402b5c5e65b18b49df239e9ac20b11e3279019d97564f42fb278a17df307f004a734a1be74711cd8c0cd9cce48ce2549fa2846ed56dd3865a70d12f5a954084d297f23354c99c8706c9242d16e44b27d13d07718eb34e84eab4455010d911c684e35eba91613d8482b6fc1ad7b7649fdb13fbb1df02b148b4dd63c7d5a7e82f83264163a7e2c297561d66f59b12b6276158d9938e20ad2ce5c30cd1c13a48b1de9559fe58d45415da819cf419c4a37369f93ec5c39a304264a7cfb9283f8facfb90a8a29797056dc64cb2d04dbb4e20789a64d1229bb52fa34566aaf48a0e4d50925eef891cd1ab40e234206e5222a6e7122f0e3d46');
INSERT INTO public.traces VALUES ('ab746f54-939c-4bc7-88fd-d1ce48d66f36', '6b23b484-6c1c-4852-9e31-1070166dfeac', '2027-01-06 06:53:44.507554+00', '\x016b23b4846c1c48529e311070166dfeac78677d5175374de05786a38cc927f0a61a91e7bad75ba89adcc52ba0ac01caaf20835677abc123efa12a873319ac21ce1f5407b4acc58ed70196a2591be68332ca17542b154cb233fad1e7b4c31833b1811512aa85862cdc8888e952ae28489085946b61a2e0196a3faa79643b828aeb3e1d4ce37fb70e9f8da9a23e120dd1afb0ea029d8078520ed9471f68e8aab6140d31f85de9fb817fa857c7943843fb58cf05f107156f4ba6b0afec11ee56030173387b82051c4c1312711c1778fbb06cce0f0ab418ec6b83c0985d48402d568a4060f117f7581798aecd19c10d3315dfcbaa352af9d324d02108c6a712d7a00d2dd56da6894f60de72c0e2c9adb6019591bcc49ec3964272ec7880b25068bae7a3983559b3308cc15c8ba58b2f3b1b540d0ea6f9ba423ac4d4a5061fb86af0c7d7b0a84f3d353e4405cd47ae594d0d028420e537040549c6e03719ec4f1535f54307c4cbfb5db6c748b16bf332a9a00cff71156c073ffc341cf58e73be06b2b88671d47370b6c66147605459f08255c8a4d3c850b8fdfeb817b0ad192e5203a9f1bb846d69fcf911ad8e70604a36ed4e579f71a523a25f4ffbcebd8092d6a36df86e56de04a62c778820d1941ff865c797d6ed99d158fd116f00149009acec3621c95875c31c4157ade5face6e220941fb7cf6f6f0a6438f57453229d40813c85e5afeb5da347df67005d9ae517defd9b86a7e5376db41a06843b2d7dfea1ac571e3990a1226a499b50ae346f9f2315be34b8917428974e4235f8aaebfd56dc3e139049f52fa3f114dc9e380d95c151414bbe29050a84de142b11a503e3996d09d00e75808a96c4ac12c420e198bfb5f990da87bbe4528e58f29c964fab0e2a43ee512c1ab6f96af7bbbc1b63c51cf0da2803c5c05c8e3615abb87f2f831545df05444711345716ece2df0880c1e98ebe5c6399de18954fa69bb');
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
CREATE INDEX operations_twin_changed_at_idx ON public.operations USING btree (twin, changed_at) WHERE (state = 'succeeded'::text);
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
