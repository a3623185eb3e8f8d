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
-- Name: procrastinate_job_to_defer_v1; Type: TYPE; Schema: public; Owner: -
--
CREATE TYPE public.procrastinate_job_to_defer_v1 AS (
	queue_name character varying,
	task_name character varying,
	priority integer,
	lock text,
	queueing_lock text,
	args jsonb,
	scheduled_at timestamp with time zone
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
    LANGUAGE sql STABLE
    AS $$
    SELECT run.state = 'queued' AND run.kind = 'message' AND NOT run.stop_requested
        AND (SELECT holds_messages FROM threads WHERE id = run.thread_id)
$$;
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
-- Name: procrastinate_defer_jobs_v1(public.procrastinate_job_to_defer_v1[]); Type: FUNCTION; Schema: public; Owner: -
--
CREATE FUNCTION public.procrastinate_defer_jobs_v1(jobs public.procrastinate_job_to_defer_v1[]) RETURNS bigint[]
    LANGUAGE plpgsql
    AS $$
DECLARE
    job_ids bigint[];
BEGIN
    WITH inserted_jobs AS (
        INSERT INTO procrastinate_jobs (queue_name, task_name, priority, lock, queueing_lock, args, scheduled_at)
        SELECT (job).queue_name,
               (job).task_name,
               (job).priority,
               (job).lock,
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
-- Name: procrastinate_defer_periodic_job_v2(character varying, character varying, character varying, character varying, integer, character varying, bigint, jsonb); Type: FUNCTION; Schema: public; Owner: -
--
CREATE FUNCTION public.procrastinate_defer_periodic_job_v2(_queue_name character varying, _lock character varying, _queueing_lock character varying, _task_name character varying, _priority integer, _periodic_id character varying, _defer_timestamp bigint, _args jsonb) RETURNS bigint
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
                SELECT unnest(procrastinate_defer_jobs_v1(
                    ARRAY[
                        ROW(
                            _queue_name,
                            _task_name,
                            _priority,
                            _lock,
                            _queueing_lock,
                            _args,
                            NULL::timestamptz
                        )
                    ]::procrastinate_job_to_defer_v1[]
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
                -- reject the job if its lock has earlier or higher priority jobs
                NOT EXISTS (
                    SELECT 1
                        FROM procrastinate_jobs AS other_jobs
                        WHERE
                            jobs.lock IS NOT NULL
                            AND other_jobs.lock = jobs.lock
                            AND (
                                -- job with same lock is already running
                                other_jobs.status = 'doing'
                                OR
                                -- job with same lock is waiting and has higher priority (or same priority but was queued first)
                                (
                                    other_jobs.status = 'todo'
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
        UPDATE procrastinate_jobs
        SET status = 'todo'::procrastinate_job_status,
            attempts = attempts + 1,
            scheduled_at = retry_at,
            priority = COALESCE(new_priority, priority),
            queue_name = COALESCE(new_queue_name, queue_name),
            lock = COALESCE(new_lock, lock)
        WHERE id = job_id AND status IN ('doing', 'failed')
        RETURNING id INTO _job_id;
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
INSERT INTO public.accepted_copy VALUES ('58188780-0f1f-441c-a036-42edc4d7e1fd');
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
INSERT INTO public.audit_entries VALUES ('01a2e1b0-57e6-7b64-8102-4d28dd747492', '2027-01-04 17:12:40.166729+00', 'tool.pinned', NULL, NULL, NULL, '{"tools":["till.pay"]}', NULL, '\xafb79854789513fce7d8a38398e3c836ddb560e2893cab98697482901355fa95', 1, '\xe6bfb611b6c56b02b0f23a7d6b66b6cf24923ab2074ebc5e251dbd00d5962e07');
INSERT INTO public.audit_entries VALUES ('01a2e1b0-57ef-7d7c-8b98-0cfb3093453e', '2027-01-04 17:12:40.175863+00', 'policy.activated', NULL, NULL, NULL, '{"version":"e2aeb989b85b65f2","previous":null}', NULL, '\x6616d3e4d6ff84d05284805e8c950ec18423ac78dadce03670805317cba55a4a', 2, '\x85cc15669be30eb638020aa8832275153157fe0859dec218b4efbcd516e75476');
INSERT INTO public.audit_entries VALUES ('01a2e1b0-58c2-7190-baa4-6264ee3ac1b9', '2027-01-04 17:12:40.3861+00', 'person.added', NULL, NULL, '82a26910-372c-4123-b724-b72a61b0026b', '{"confirmed_by":null,"roles_added":["employee"],"roles_removed":[],"groups_changed":false,"password_set":true,"disabled":false}', '\x0182a26910372c4123b724b72a61b0026bb6839dcf5c111a588d1f0a94d5d7aaf29b1e292202fb3897f4c8d681487a80d274566a970014ac0ad7973b5991e2475b56198f885862d634591d1f256cee630f49bb13ab', '\xb6a11ae42e76da21bd7ed84c822454b2c3b6caf81fdb5302a5b707c02c1d3b56', 3, '\x29949f83bd1ea8f6903b89fbdc70966d2495054ea42ceca31eeb45ff3495a28e');
INSERT INTO public.audit_entries VALUES ('01a2e1b0-5968-79ec-b59e-feb879910b12', '2027-01-04 17:12:40.552635+00', 'person.added', NULL, NULL, 'c9fc5c59-f77c-4b12-a7ff-a7d29c344599', '{"confirmed_by":null,"roles_added":["operator"],"roles_removed":[],"groups_changed":false,"password_set":true,"disabled":false}', '\x01c9fc5c59f77c4b12a7ffa7d29c344599ac558c17dae1cee51ae7eb0f9530bff76861c3c1f6286b33d5350dcc25557d2a7771af4d875410f081c8b1ff7b9deeab197fcb1f3ebff26182863b265553b622b413c49b', '\x9a4ad3518588176757794dfaa0039776048faae5379451a5463f254342c2e171', 4, '\x1e50d3b2c5c7bf19ea2742cb1fa1cdde8bc12c0583b84d9f3097bcb25ddd6623');
INSERT INTO public.audit_entries VALUES ('01a2e1b0-5973-7a48-9158-5b9d8f80e92b', '2027-01-04 17:12:40.563658+00', 'collection.created', '82a26910-372c-4123-b724-b72a61b0026b', NULL, NULL, '{"collection":"7257adec-7915-44a1-b4c3-a2b0d0fb18fd"}', NULL, '\xeef366db2a50d96b5a1c205ea3cac63320c6b97b448dbc0b28f551552f5ddef7', 5, '\x99e7aa8db91eaeef043ddf4527969d4c0611949eff7ff7b995d1c889bdbfcb66');
INSERT INTO public.audit_entries VALUES ('01a2e1b0-5ec2-7204-8d75-ca9ccd0e821a', '2027-01-04 17:12:41.922129+00', 'documents.stored', '82a26910-372c-4123-b724-b72a61b0026b', NULL, NULL, '{"collection":"7257adec-7915-44a1-b4c3-a2b0d0fb18fd","documents":["30ddf3d8-a765-423c-9fb5-17a8efeb4fc6"]}', NULL, '\x3af86ab3c6e918e86979dcdf1e3a23b49c30cb9b2f013a39640307c78e2e850b', 6, '\xdb7a7affa358f9a9c3345ad1f9e3860a0c7d6c3098d2c77a049b00aa720df49f');
INSERT INTO public.audit_entries VALUES ('01a2e1b0-5fe6-7378-8079-3b3a1345585f', '2027-01-04 17:12:42.214222+00', 'operation.proposed', '82a26910-372c-4123-b724-b72a61b0026b', '9b08480a-cbba-43e8-9799-d6371ffaa96e', '82a26910-372c-4123-b724-b72a61b0026b', '{"number":1,"tool":"till.pay","state":"pending","revision":1,"model":"GigaChat-2-Max:stand-in","prompt":"32b36bdd0842","channel":"chat","digest":"de98ae936b0180a02912566729ebef64d41a99d6469c5d97c9e50cd1564a273a","policy_version":"e2aeb989b85b65f2","places":["requester","operator"],"thread":"d0f01801-0a16-4bac-865c-a31d4e43b623"}', '\x019b08480acbba43e89799d6371ffaa96e2df6e3a8d1d59d75423db4ecd0ceb8917345c42e37e901454d619f794dae4334fe50c2abc7f93cd3ffa2f37dd25b41dd596b13d5b4b4a706520b5dfa3a5ad986d5b9c4b3793f6fbe67ca12c6cc805319388fdc0142f7ed1c5f3f053829d976e49395333b662fa4fcb5f043f740928cf2b0862dd7eb99a0d84e1413c4ba02acf46dc7dbc94d1e8d61a4872014eda24d59f70817fdb561e45aee2315dcaee997b5e8ab83dae60eb7aa0c3e00908627948839c0eef78cb96deff4527fe169e76cb02eacb1d61d9fc95649f5689d5bccd0359ead6aa7757e43f58ce5dbd4aee6820128a883e8430329f06939cd92fb4a7ae1454e44ee446e05b1a79c6042dafe020d05f8be450aa445df8860d75ac438bb2dec6ea19264efb07d15a1699bebe9d051e33b24e8764fea877654dade7e3295773ddde3b82c143128b404d1062cc7c7e392ce9ca4d334395c03c8bd45d649b115f21a504fcc140a0c0fc734499b284871ba87cd956c749a0a5052d98134fadb7968399005b23a186d033a478e6dbcb44506e7c01206c81ca3a1bbbeaaa041548bcfa24cca5b09de33deaa412ac79beb6351391eccf0e21462ae94b7efcb786526f770a7ce2688a8475ca71698b369c9c8cd6333c304cf3895eff6d823666cf10509cd6a1f071029ceb38a3b8249fd7cabea02241818e6bb8e1abc23c7f08e51e8a484797b7e93ed329cc8a6bf3097a89716330bc09fee96dcbf9ef615184afb7363574354eb455bc16144badde32a36925f7bd935cba6b19df63c9fc0e605ac051583765907b359c8a517eb7f5f01c34312fe74a81dbb592475ee97306e9ec30c1ead53a7', '\x8bdb3a78181e73d08492aaea0d699f5e3a770198daf1080367a6608e550a07ae', 7, '\x34dd325519609571999ded8363b2f04638adab0c8ed83bbb148bc507ed4ba77c');
INSERT INTO public.audit_entries VALUES ('01a2e1b0-602f-7490-bc87-edcbb5e3a70b', '2027-01-04 17:12:42.287292+00', 'operation.signed', '82a26910-372c-4123-b724-b72a61b0026b', '9b08480a-cbba-43e8-9799-d6371ffaa96e', '82a26910-372c-4123-b724-b72a61b0026b', '{"number":1,"tool":"till.pay","state":"pending","revision":1,"digest":"de98ae936b0180a02912566729ebef64d41a99d6469c5d97c9e50cd1564a273a","signature":"ecd3c30b51fc8af9e729a484e26c91572951ea5cffcb6c32488d6a5cbcdde41f","place":"requester","on_behalf_of":null,"consents":[],"second_factor":false}', NULL, '\x7ef9a012e77f5c48552425d0ffda143944802aadfc793b202b280cae07741ded', 8, '\x8c707d3e7faa6022ac6916d49dfeeca26664a6fdb1d7af7a7307126ac331790a');
INSERT INTO public.audit_entries VALUES ('01a2e1b0-6065-76bc-ac95-58e1ef83868f', '2027-01-04 17:12:42.341431+00', 'operation.approved', 'c9fc5c59-f77c-4b12-a7ff-a7d29c344599', '9b08480a-cbba-43e8-9799-d6371ffaa96e', '82a26910-372c-4123-b724-b72a61b0026b', '{"number":1,"tool":"till.pay","state":"approved","revision":1,"digest":"de98ae936b0180a02912566729ebef64d41a99d6469c5d97c9e50cd1564a273a","signature":"720b25efdfb119ef609bf7cd63b50bf0ae11b0d97288811c46ba99c448bd4943","place":"operator","on_behalf_of":null,"consents":[],"second_factor":false}', NULL, '\xe74f5dec47fe25641fd42b1e85c3f42e8045c08879d00c009f9905dba277b3db', 9, '\xff82385d13b4cad2675aac3bbdf7da478d821e25b3dba18e9b1c9cf08af1949b');
INSERT INTO public.audit_entries VALUES ('01a2e1b0-60ae-7b88-a8cc-28af0335ae63', '2027-01-04 17:12:42.414738+00', 'operation.succeeded', NULL, '9b08480a-cbba-43e8-9799-d6371ffaa96e', '82a26910-372c-4123-b724-b72a61b0026b', '{"number":1,"tool":"till.pay","state":"succeeded","revision":1,"evidence":"reply"}', '\x019b08480acbba43e89799d6371ffaa96e79a46c0d699c795f6fe27640ec9046fba869e8cb2a65ab20c088b912e67ed5c8b1a436a2fef37a584bb394a0993bf6f96fa1a862645b0b20359a44c5971f3fa7276f51d42bd69564cecb738827c785302676296ff91b2f9e3420e706a82770c873e5aecfc53b87ddce4d725f3aab75eaeb4d61933eeeef85111b375930c5dea494f713ca045e9fac4ba7fcf76eb4b599e6865f8d0e38', '\xaef77269f81a7551526b5f65cada383725ac743f797e6e14678ee7d710f142aa', 11, '\xabfcee895d6050adfb056b3df155198a491e5ea3b7eccf3ca762597d2cbef314');
INSERT INTO public.audit_entries VALUES ('01a2e1b0-609c-7600-b169-2376e0e93b29', '2027-01-04 17:12:42.396384+00', 'operation.executing', NULL, '9b08480a-cbba-43e8-9799-d6371ffaa96e', '82a26910-372c-4123-b724-b72a61b0026b', '{"number":1,"tool":"till.pay","state":"executing","revision":1,"digest":"de98ae936b0180a02912566729ebef64d41a99d6469c5d97c9e50cd1564a273a","process":"51b0cbd8-de94-47d6-b035-60b25bbf2d9f"}', '\x019b08480acbba43e89799d6371ffaa96e79593877b7bfb46132e5484c170331448a0a1c44e0cc1d574b4525147970fb929e526439c4b481264a5e3d6e5aeda7d46dde029c7b28bbdd06e8e96fe30738bc1c10ccb2956aa585ceb8', '\xa66a8ff5127e3d67a72a7cbb51e4b5f286f0f650e73f8897aff4c765230e11ec', 10, '\x0a8d24453e8e64752dcd3d8746018619b4666a0f2efc04cd276245f2be261bea');
INSERT INTO public.audit_entries VALUES ('01a2e1b0-616b-73c8-ae71-5ef0ee6c6404', '2027-01-04 17:12:42.603242+00', 'operation.signed', '82a26910-372c-4123-b724-b72a61b0026b', 'b9f5b0bc-207f-443b-8f15-fc1469486a03', '82a26910-372c-4123-b724-b72a61b0026b', '{"number":2,"tool":"till.pay","state":"pending","revision":1,"digest":"05ed185b8edd79cca51d731f99f50a415f52174c00d06fae01ca6546c508e916","signature":"f62cc843cc40fd7ca38cf3904c8589df503837ac9ac194ad11ca7bc6b1636e36","place":"requester","on_behalf_of":null,"consents":[],"second_factor":false}', NULL, '\x268fc783c90eeab5b82d815b359eb80b5e3778511c766867aa37cd196eba7998', 13, '\xa1610911ea7c70aee4b0bffb028683b2eee13d41a54fd0526a4dfd042c1d5109');
INSERT INTO public.audit_entries VALUES ('01a2e1b0-6153-7be4-84d9-542db1fb9d43', '2027-01-04 17:12:42.579761+00', 'operation.proposed', '82a26910-372c-4123-b724-b72a61b0026b', 'b9f5b0bc-207f-443b-8f15-fc1469486a03', '82a26910-372c-4123-b724-b72a61b0026b', '{"number":2,"tool":"till.pay","state":"pending","revision":1,"model":"GigaChat-2-Max:stand-in","prompt":"32b36bdd0842","channel":"chat","digest":"05ed185b8edd79cca51d731f99f50a415f52174c00d06fae01ca6546c508e916","policy_version":"e2aeb989b85b65f2","places":["requester","operator"],"thread":"d0f01801-0a16-4bac-865c-a31d4e43b623"}', '\x01b9f5b0bc207f443b8f15fc1469486a03b66e2e3cf0de40d4292cfedc00ebaced8cbd2f15adc510f62a2d82daac95bb5180c5952da112cf7ffe9bff743619e027adde5dcb63ad1eea853297f4b967d4ef6be71b6fc09ad8bfa430de0ca020c3cefa1ebf6c735814e3e788904f107a5b49c4937ebc26df5e24b6e09cda82b276d4805376f8e00f35910648f3ee400a88b8615e93efb6eb2ea7923dfd5ac0b5c7e5278abfef1f9af8e051ebce015be0848cb9572ab37c2123e60fdc40ef43a64bd7704b7028dd75510e2fd9e95ce252a49af6894aef5ed514d4953e709350a2dc300598b6fa3a187afe694555ba5a4b1b93993db85baf951521867bc42d1b49699ef417328519354e36c48daeff237413baae21bac69f22539b50041dd48aace815dac252911d78acfab63ec308d58cf20f9ece074df09ab280b364c8cde83b133756db7f1e8015515fd1f75cd27f5198c89b808c7b2ae26239dc55b3a3c5b34766ffde23ccd83686906ddf1e7a7ecd79f57099c4aaeabd0492b026c673f7f9f5103a167101cdffb21e1f5e3ce5c61e30751d96e432528aea13b7dba7c0297e514c66d9da7b50c1ebedad29215dfe160e3e5d6cdf5c180c5cdf1e5f1dbbe4791d541d02e169f8fd3591f2ce7195ae6a677de559ccf97523db3d217793c701e6d43a71a915883d756ba525cf6193bd118fec93c0200d9b370b093a580f72d491402a53e21e7f3698b540ede8b346b8a34eeed70af1ec777cdc9091f40335c3788ecfb13bd5cc15878984aa0ccfda597d0d8f2db9fe0df9115bde772fdc0f85cfd7fd05dc2203d6be2ed0a7d3549cbb8124c6a2e3ccb2ed218685a8ba62e23a3745c687cf5f350d973a66736a57e62459cb78bc', '\xe8fd70bd13680803f6b56086ab73882589210cf97695f71e083edeeaa2d3b929', 12, '\x62396de878002c2657b6afe9e2bcf96c4511f68a8bd61bd924d5b0876fd5c02c');
--
-- Data for Name: audit_head; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.audit_head VALUES (true, 13, '\xa1610911ea7c70aee4b0bffb028683b2eee13d41a54fd0526a4dfd042c1d5109', '\x7bae39195f07510cf7e120a9bad1b523d8a8b75de40c98b2cf74912b49920f1f');
--
-- Data for Name: checkpoint_blobs; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.checkpoint_blobs VALUES ('d0f01801-0a16-4bac-865c-a31d4e43b623', '', 'sealed', '1f208620-d0ee-6d06-8001-08023fddd224', 'sealed', '\x01d0f018010a164bac865ca31d4e43b62314a017d80a4c3ea84d1bd8364254eceeb3899a2b99c0f96e9af0bd054f4c69fdd89d915c7af07a204fd1c172ca7a1c13796ed8fe4ea0c24429db0e9f38002be9f9772889c2c0e91458322b4bdb1589409fb4423696b784edcefd4568b432d97f25e4ecffd80e423dd41d10fb58d207b40cca160b8c5258f84f3c742f5390696b10b3c8ca08844cb7282d560d11ab56dbba6f104ae191d827910834de5cb9cd4c91005bd3bfa2e9b6497de3f44263a04fb906a1eb6bef5476367bd8356ed990fc59c74c2484308275e86baf36b871deb00fd98eeb2d220df1cf8fa4aeb27fa2568c80f66aed8687284b91a38b96c32f30e6c8323d8cf03edbe29d9941f3288444933d252df34d57877891e65569ec891117f64dec2aaa5a188dad3039af6056432e23bfebefd07bf347f9e4df7f85cc966b4fb8787865b57fdcd36eec92705c350d3dbec12062a0fd839161e9ef7b9b41a622f7f0c37ce25d70d12b311d5cf17ed502af63fe754a6f1591967502416989d37600cd0aa9f54627d0f7ec49f0030992719478257ab4de6b37c5f5d71a0a0d0e5d96da8dc6a614aa71d127e8228557ec8e0d910595cd04052d790285125f172502a0f4ebfbd90c001e045b7162be70e64ad751826b194a8339ee63b109e5e6889d00e56f3b7f018cec55c1589602c8f7aa6fe27c4badba32062f47aa626fff914587bf1ec3fdd229d077f3dae40b60d683ddd6ef6f926bc476cc7eaf98b42bd9c66d1fe3647fc03a5953c7a82e8ec52405ea9292ba5ca7c3367a01d3361bd28da11043d6464f9232b64ad01a0d76bd6b55ca890551fc5d2b9fdf9957d2503bd5f40197f7b4c2bfa12351d8a2e20d47a504200dc42ecb79e6e4be1b1831e94f2d7c8f6a9fa4c08633b977904bd6a79f2cf165568cb504890398e0b3c64bac2fa1deb9a2e54b3c875771e67c276376e3e2ce3e10f624ede7b240e700ffd5027e80cef4920a294beeac6cafc2d793746cab3d1abee27a850375f5b76a11e2b82fedf68449ee50552721809f204e651911091fda1d920f6e49a8c7367a31a4be807e046c58036e628623033c90195fadddd1770c1e753a0a5077bfd1b8c2ffb7504180eef765479e740eb606300a3f03526692200c35c9a021a750d00e1d135feb8e2e758fc8c368a965fc9e4fdc75ce977001b36259a7ed299b84ae');
INSERT INTO public.checkpoint_blobs VALUES ('d0f01801-0a16-4bac-865c-a31d4e43b623', '', 'sealed', '1f208620-d486-6f28-8003-19a2dcf11611', 'sealed', '\x01d0f018010a164bac865ca31d4e43b623fd66de7beef3772fef3d31d836bfcf28f0f5531556d88bd7ca6551c8e901119350e03671596c606906a6aa0d54d58a3c21d95d092622a3a091bb5d6fd2b0ac6b32cf95d1223c753ff71520df27d0908f6a0e2b342bb60bf2f3aa5180ac2b698d827c731559bef66c13079dc2d1310646df2e3cf4ae480257e0244f3c863b9b71018c02a37cdf3ad779105a0ef9557028adfdfb2f33d57bab93244412f75f6c8d50c5da0538c598164b9283f5ac9fb6ad7d42e9b85068e3266d639b59ff834558449b945345e8c3b2bc380fd66fc023b378ba346c7e56829e4946a7828852eccbe20eb8291c27cd7718b96c036da6dc054e2ff4a0aa7fddfba76f1dfbb4be58c9f9d8ae8767ff0335146174c08825bde6b005ef94f38805af52019209871aaead069699caa9745d71f16036d6cfa55d55c9982645e5a01b37f768fe1d417b7f387cc783619bf74d3838c8798341ec80b9916070337d853023900bf4126a74f5966558cf729ccf8408aaa8a808b30b1c0e7d54c77722a573b05d7263a175d4607001c36bc7d3cad618abda5bbda175961564fdbdb87516ef8cad44a1d8c93f145e6102c5459df63b9445252c924f69a5f6ecce6a655b95f520ee4b1974f8aa1dfb0ade7394e403d8c3940d731c7b45a0607c3487c70fe70bee8015e4c8b3c708a27471c2c65d4a8de76c5bcc7ea71632174843e8642bc2b62dbc294357d2a9212ea4530d3da30fd1614484f24492527f713d7627d50d847b8dc77457931036b4a8a0fe37a426fd5002aa99379f68c1da6924212cde63a5a5282b2e864748cbad61e7c2fade6e7b4687a6b5c948fdf6dd4caec40c9e30c66deb1fcbb2cec38cd4b42109ea745dc3556f651c776355f6bed0ffbcc6b5404b2ad6662644b34e8830b3f10ecba95db588152efd454bb8205c32d29236ed43b5077f9edd6363e7123978750c791256d6751ab7a049d699b93bbe8343b6516f4b9ad3c95e83845967d9552fb88400a2832d76ccf978d6b4156883cf9a8a4d12fcdad00a4cc53e0eaef83ab7bda0f8edd2dcd1d6a452b87c0b8b9d6c2b33a719b10dbb256d373caa54c213d4e6e119e84a92fd8a96e40fc7e5a2c8f6dccdf624fbc61be7f6db0d3a60b7b7b1b844f752226896d9dbaabf6dc4e3acee0962fdb5cd29713e06b9f11c7e213a45de2b621f599c174e31fe4400d59607ffbbde94994ca398ec702d4961da04b114880fcc64b836d813fd6593018a681a8fcd9fd3d8a6cd405e053cec433be95bf45758a101d4278ae2d1afe895b103acaf58b714b6f0c051730e1d0347c2a878438812c192888ac0900429096cf01eae8508593a23fd4441db5dde30ddcb7dde6e31b42f61fe5a917c20bab5bdccd0246d0e558c347ef9ebad22cedf1cfe51451543449d3a516b23a5d4a02c70724e9b1af20cd2ec091c348d8e1535c24debe96b1633246578aba0e7eaa193b6a298218f783e321d18d4f9921b000e54ecf96feb0592e7c48dcc8e0a377c291ff054c10431935a1af8d54923718dcbc25c10ecc2fe3e5824011d2b14c3a5eab9ddb71e8d8696d56886717d7a76752d144e57b9ff8968268b826eb3dc31a3f5024406683bd66eaebd281e67a9a772c04efb7795f85029d7300f12ffc14ce46b6e6a45d11d3306f4bb23cc46a212');
INSERT INTO public.checkpoint_blobs VALUES ('d0f01801-0a16-4bac-865c-a31d4e43b623', '', 'sealed', '1f208620-d565-6050-8006-0c3219d554a3', 'sealed', '\x01d0f018010a164bac865ca31d4e43b623b6692b10db3642bf37d2005f11f17ea73401a2c85da8b6a84487a2b934120347e9c96052ec77213cd69cc87a1aa9c67bc94e61595e17c35b174f690f8768e72bddfa9fea84b728e9f99f9c8cddfd9677d820d789f573ed30384b3d28cd079cbe84dbbd6aa9be495cc770968cfd1c517d8ace37a30d1a0b89b6c4c80338458fcdf7e460856779a3ee84614cdf73ee84eb68f67629a21c423b4eebd4963d83df77c5471fe19743f3cdeb8c715c6871a95b7bb69677b09fd72ffe49ea325c9654cf27d918ab3b828520171a27d1525ec91516a4b4fa7587dc6f4329a3df063069bc6a4c69426c293e670878d57fa91909c7d57e7199aa36f222d86f74dec19786fd6e7a759da3b83af636609c8e850061ec2a2af365a43de2e1bf6d1095049a9d2998ebd302a2a9521af6e3f10cb06c16ac12eaddbf28587ac789681ceba541974cf1a4869f5dd58c64072d0b8eebdb5c37b11b9799fd773ccd54829a92fd75ee749f72780cc50a976aeab6d330fa12d386c3158f25f2a1314cad6033f4efa6f3dc8b7ae94ace3b5f071596ffbc06066654ec987cbf09be81cc03e906499f97714a818991623f9f1b40739255cbb0d155c43bdb7d51facc497299ae0f8be509090bfa77328c41475da5b8bbb83a5bfa6a3c042a9bf03978627d0fa7d348f1a80e60e51fec9a7c07ec28de5e4de43524657c702c6bfdb699b281d4b3956ff95bb2ba0a85548cd853f7c39c738ffe982d87db756ba42b14a9aedfc3b838f35a79d168c8af27f0ef2b3d0660424107ed47cb9789314aeaa44670e3bfd2fda5bb6469e0d44f02f513670ca0cb94fb1f270dc93ab09accabb64b154b30a8e12d663bd1dfc8cd046c9fd496f45e6bd27a28ec48273496fcf0ca1e0f9c7a8998a1de272935911931d35822a3edaf87e538ebc4ad4c28fc2846f745571f14c96a0676ef94d2f842bfbea89e2a468ba4e9bb1f00add0cfffc01ba6dff86b5efb2165cdb41736871eb443963abf2052418e54287ed9c7104d0cdfbc8873e88122db8b1b731332a90932ca2287ad986efc3cffaa66af8e45bdf47ee91009c202a92f7b7a1b3dd440f181ea13072445ec26bedbecdebfef8bc824d5f31eea63e2b7f063385949c28b6f98fab3ca66f2c088e039e37eb8961dd336b199adac6e20a17d5271a8100174d274e004c9f1cb1ac1fc4ee940e7e9be6d2e1e3670cf4b75a0c756ee6a8f36ded7da1546070fcd7ba40a16d438d769930cac1ddc66276bffa9034d8b69cf7144e79c9cda1c5c53e12ba50623910cca73b1ef29ccc08ca8283ce9b1d76dab28201ba6f65938cdc45a0805b1f961aa51ed6b4f1a5e02bea03cc382a0f14667aeca7f38eebb4ce6a65b419f6aad10f0acfd479a05ab575c648523c2fd40dac58dcf7f8c1f6b829826c47a73a15d20e47f0dda5181d469695b02d96f9d2086319b8ae9459baeb730c104eff092a553f56d8a483d81e126bced7dcf3f36aa00d81dcf3cdaded86a5f20576692602d330fc7c54a49903fcf7b4c1df4aa24f5d003656c4ce89dc83666f229eae554412d6a0af6e28d49a9085279c448d0b9c7cbf9780e212f4cc621e0297aaa4f3d5db97a70165e0d010a3f08bdc936e19d706d72b83249737d713948b0301487dad604f77ce4837de7a6829561a9237c71df14540824823e5bed80497b4d8d7171165410f53d227398942142260dabebb555aa52ede2b42200f03c4772fba41a7a11d79331af24a1f4b55114fb7e5027283fcdf95194d33d016345e58197470f8b13ac615c6a0f8daad7da73eae4a6fceedc1184c1caea9d4976a580108fcfc3c8e079b81e11c117359464569dd1bdbb4170f230679b41f12d38fa70c9f95aa56e1d170e924a74502011a9aff7b8b20d58dee5d141a336ed7cdd26735a1b80259cf2c45859e26996f9');
--
-- Data for Name: checkpoint_pruning; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.checkpoint_pruning VALUES (true, '1970-01-01 00:00:00+00', '00000000-0000-0000-0000-000000000000');
--
-- Data for Name: checkpoint_writes; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.checkpoint_writes VALUES ('d0f01801-0a16-4bac-865c-a31d4e43b623', '', '1f208620-d0ee-6d06-8001-08023fddd224', '85205621-ae5a-1db0-9dd4-5aac0ce1a200', -3, '__interrupt__', 'sealed', '\x01d0f018010a164bac865ca31d4e43b623808285feeeed5e4b1878eabdd51a05e897f474a630ee7321082b238c55c21c97ddcd9e6ad212768e37eb37a3577293671f7630e73b024c6de075f96654a81744398f4365d142a61a3b5bdc2a52a22b0231a21bdf3594cb42de48afaced4a2d3991b25862cad63469c2d514e21c96d4b85d650f1cc4c39fd9a890de68043fb9de0491df59ab09649907437d2499d0b173ac5a27cf720177ba252697a3ece273bd973b40cbad93b52747d69b06203ed8e5afeb2bfaa0b91a98682e9113873b875c73e6b26652403b404d1c59700c7537a998c9ef8afa4e9a10bdca3c2c31015d665473193dad0f800f69c0ed292c413107cd176bef2604b8af6b9f034d506d1098e7e02a4861988d383c22a3c62dd1f119cb9a1b0a51913d0617e82c50b3982cb330980fa9', '~__pregel_push, 0000000000, 0000000000');
INSERT INTO public.checkpoint_writes VALUES ('d0f01801-0a16-4bac-865c-a31d4e43b623', '', '1f208620-d565-6050-8006-0c3219d554a3', '27b5546d-96f8-a4c2-0280-e971554c2911', -3, '__interrupt__', 'sealed', '\x01d0f018010a164bac865ca31d4e43b623fc8687bf02f0aa6fdf68b95e387df0edd33676cbb4495a0d2bae0fd2b4a3e560051632dbf276a8578b99920dc95d4dfdb825e4d1b16f9577a8ba19309991713626fa5f2f0efb9c474dc4a9798792a9a31ff25026cfc6becb79712fe2784f218b4aca91cfe424ea8dfac973dde01e86ef419b26f94191a67b9de8d74d1914cfd95e56a0772477e22cbf974e39417e2f8e6a46f6e68e2738234c38f566536497283b139f5fef1cde8ee7d0432f23f9f3b7c432bcac1709c8af8b53d266d155e62f6be469b9625548ad1579be0d8e9230a8bfae6f98c5d21a5e8a361a75bbdd4548f584a6aaa08c98c5eed48f4f16bd4786b8e86b3b6de0225bfeec8980aaa817046b4ffe8d6adb703113e2e8eff6db9ee86fac2bb8c061f7', '~__pregel_push, 0000000000, 0000000000');
--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.checkpoints VALUES ('d0f01801-0a16-4bac-865c-a31d4e43b623', '', '1f208620-d0ee-6d06-8001-08023fddd224', NULL, NULL, '{"v": 4, "id": "1f208620-d0ee-6d06-8001-08023fddd224", "channel_versions": {"sealed": "1f208620-d0ee-6d06-8001-08023fddd224"}}', '{"source": "loop", "parents": {}}');
INSERT INTO public.checkpoints VALUES ('d0f01801-0a16-4bac-865c-a31d4e43b623', '', '1f208620-d486-6f28-8003-19a2dcf11611', '1f208620-d0ee-6d06-8001-08023fddd224', NULL, '{"v": 4, "id": "1f208620-d486-6f28-8003-19a2dcf11611", "channel_versions": {"sealed": "1f208620-d486-6f28-8003-19a2dcf11611"}}', '{"source": "loop", "parents": {}}');
INSERT INTO public.checkpoints VALUES ('d0f01801-0a16-4bac-865c-a31d4e43b623', '', '1f208620-d565-6050-8006-0c3219d554a3', '1f208620-d486-6f28-8003-19a2dcf11611', NULL, '{"v": 4, "id": "1f208620-d565-6050-8006-0c3219d554a3", "channel_versions": {"sealed": "1f208620-d565-6050-8006-0c3219d554a3"}}', '{"source": "loop", "parents": {}}');
--
-- Data for Name: collections; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.collections VALUES ('7257adec-7915-44a1-b4c3-a2b0d0fb18fd', '82a26910-372c-4123-b724-b72a61b0026b', '\xe52ec72887f7c08b76ffefd19c8b35f5650be860b1c89617cc43c82140c3bf13', '\x017257adec791544a1b4c3a2b0d0fb18fdf2501ea32d3b513e5fc4fc2118a1a43c838874a4413d66868cdef9c98c248a37efc688be253814a8eb401d815f85a97b22b2d81d646a041521c7432f9c7a7692024ca33f50c3664ee0841ac80a880e2588163c0118bc5985d257ba2397041eae4e846d7a2f20a8c49f7499c5ef74045c5bbd376d7d52155bad0dd7ef9968671ebe44aa38b6b6312cf3d19f4804d7c03f93a44b1a59d8');
--
-- Data for Name: credentials; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: data_keys; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.data_keys VALUES ('00000000-0000-0000-0000-000000000000', 'root', NULL, 'df56bc72f347', '\xf4b7da65c7b94dc62407e89e09c4f0aa36459c0f88b3c878136712acae15ef0547da9f99d43ba7e472392cad8d092f1bfd0ea99dd8c1a9d270176dec');
INSERT INTO public.data_keys VALUES ('82a26910-372c-4123-b724-b72a61b0026b', 'person', '82a26910-372c-4123-b724-b72a61b0026b', 'df56bc72f347', '\xfd073243204f7eff4b6bb79c9a5f3844938c5c4842c8a3c33ba82de270831c135828042045d59d6d91e4e931b687df25505dfff1c309fab40cde7e9b');
INSERT INTO public.data_keys VALUES ('c9fc5c59-f77c-4b12-a7ff-a7d29c344599', 'person', 'c9fc5c59-f77c-4b12-a7ff-a7d29c344599', 'df56bc72f347', '\xa1eee1e23e739eff987fc10857ae58e17fca0a53c09190b284f91c51a92aed69df31846d1075fcccd075bc0acf87810516cc9452b90b3dd74647c5a6');
INSERT INTO public.data_keys VALUES ('7257adec-7915-44a1-b4c3-a2b0d0fb18fd', 'collection', '82a26910-372c-4123-b724-b72a61b0026b', 'df56bc72f347', '\x22f0de66a8eda19a050556b929e8636978166d5e7f86c2cd9032a5c7886208f247757f7b5b9e5f10b09516f511f09789174c8892b823ac19855f81f6');
INSERT INTO public.data_keys VALUES ('30ddf3d8-a765-423c-9fb5-17a8efeb4fc6', 'document', '82a26910-372c-4123-b724-b72a61b0026b', 'df56bc72f347', '\xc2c19594924c1d9c4da5002b4bc54a7161939ff40d3a1fbadfbcbea81235a9691ea77021cfefd823b6b02b435005427f8b02e790e640ce9cbaa05d23');
INSERT INTO public.data_keys VALUES ('396c01ed-7109-5864-b071-6747566fec35', 'memory', '82a26910-372c-4123-b724-b72a61b0026b', 'df56bc72f347', '\x2e0638051a613fb434de3423abfd5ef653248ed7b0906118a169ec2ad9605dd74c31d5d31228e9877d06fa14a2cdfaf3ca86b38683d67e7d082070c3');
INSERT INTO public.data_keys VALUES ('d0f01801-0a16-4bac-865c-a31d4e43b623', 'thread', '82a26910-372c-4123-b724-b72a61b0026b', 'df56bc72f347', '\xda9ecd86c9bb262e920fcdaade0271a13a393bde9154f7892bca25da4095a7064aa6ece21c3f8d8acdcb8b30246917fe077b86b1f714986cd04a1209');
INSERT INTO public.data_keys VALUES ('9b08480a-cbba-43e8-9799-d6371ffaa96e', 'operation', '82a26910-372c-4123-b724-b72a61b0026b', 'df56bc72f347', '\x941dbf4a6c13f0c807a8b9824172448b5117b3754b3f5ddd419fa0b6c2dc7e9709ddabd998f693cf523f78725f07c9e6f58bf30e426618481760dab9');
INSERT INTO public.data_keys VALUES ('b9f5b0bc-207f-443b-8f15-fc1469486a03', 'operation', '82a26910-372c-4123-b724-b72a61b0026b', 'df56bc72f347', '\xafa43780ebde89746be18fd3b203ead62656665c5753ae5b161c073d8152135d3b140fe064f57ecfef2c98acd5adf04efbc368e5ac82b10c8d945f84');
--
-- Data for Name: decisions; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.decisions VALUES ('9b08480a-cbba-43e8-9799-d6371ffaa96e', '82a26910-372c-4123-b724-b72a61b0026b', 'approve', '2027-01-04 17:12:42.286913+00', '\xecd3c30b51fc8af9e729a484e26c91572951ea5cffcb6c32488d6a5cbcdde41f', '\x019b08480acbba43e89799d6371ffaa96e103a4c1208022c73086c021b3a910752f63734f5041a35cf83bd6c9ca6bc6608ee1f8cc75beb265390adbfc7f1728c7b14a1854e6bc7f9d615b26cf298a8abdeae9fecba40ef721a877c4d828715e7ccce4cc59ced6940dd5b6f67bd468cbb90dc88ac9bdde8397f9b30db68a55939381fb5a05e98483115983018d56c69b8543702cfd863e872567c11ec23e313901b6e71f0df1f17e50f9398e85580b7526ff7fad4f2c7b254fdcffc8b8b77a4c31637a6e16b193ab44d74991a9b871e6736c9fa800c246e0db75fab2251fca808d050b61d5142902a21666f0d7c4767e0f337c50c49157b51ffd0e66d9b3fac713b5022607c0a262944f1dead110d659a1cacbff86856cb38dc24aced827a20700332e5acd4e4b9ec8db9f5cc3a37e4df1825e2f514e1cf901b40e99fd5e69aa02cb57781cc49e9e1d666ab7b3fe03372ce5183467f1fed2dda280fefb324ab718b0587cb16371a062c1967e85362211911875546bc5f22ab99fd7bfca4f77fe4831f22dfd5d17ddf4b3e428f8cf59d805e6c06ba8f31bc1994076d04ddfd9b61');
INSERT INTO public.decisions VALUES ('9b08480a-cbba-43e8-9799-d6371ffaa96e', 'c9fc5c59-f77c-4b12-a7ff-a7d29c344599', 'approve', '2027-01-04 17:12:42.34111+00', '\x720b25efdfb119ef609bf7cd63b50bf0ae11b0d97288811c46ba99c448bd4943', '\x019b08480acbba43e89799d6371ffaa96efe5cafcc6217a623285797c23e8dcc9f8028bf037b971cbaf2db185376de75c50dd7a22b3fc68b715de66084b0fcf183468cc3110a7a8676bd42accf0aba77ba103b1f2593a4d82c97e470e6d5bef5029e634d0f0adbea1f7e4b57dcca05243e11ed27a196bba6e88df9b151ebab5cbb6c96ebe625a4e1331b19984924e44e84ccc0c505985fe55593d63b3677f83eca5daaaf57413a2b2bf75376a309743dba35e61aca07858d7b9cf4b38c23ef3476cd8796c90f5242bb9b98e2f4953484ca9a594cd6f4a5bc50eeb47265bdb93365bb74dc86aef851695bde3cfc0f74dc3e3f25cbc47dd18c71523430466bd6859a5a84da931349b3c70fdfd4fdc08e0cfb1323a641f05c03748eebbdcb3725af8bfaf1c04cd82248800bb2b023bdce68526f46dfe49239fdf4b6a0e27b78308e47cdb7a6c1a3ad8c0fa6c2c46be07818a11a4a84df4ab1bdd8e30cdb3284052525857c8758b667c8160201e5ab8b15f4b15c3de204b5d8d436512ad12d739da154082fa12b6ddf7a75d9dea0a8171ec70249a64315bcc6eb5b70b17fc706fb');
INSERT INTO public.decisions VALUES ('b9f5b0bc-207f-443b-8f15-fc1469486a03', '82a26910-372c-4123-b724-b72a61b0026b', 'approve', '2126-12-11 17:12:42.602249+00', '\xf62cc843cc40fd7ca38cf3904c8589df503837ac9ac194ad11ca7bc6b1636e36', '\x01b9f5b0bc207f443b8f15fc1469486a03d29da5897dab378cec749e772675380a4060b787e1c57673b1839d547fdca05c177d78a7b099c16b2dc52d3591771ee77d2bf1793d7480d907fc2dcb4b418c86c6203bcf5ea29535a4cb8d9870e634735538838143c78a052376264fec05767ee40192ba8161dcbf128847ed4159f47497fbcda7c07df22dc098bc142b38f88dfbc1571b9ac0905b043bf14e975ab0d4f79b3b4c1bf7027b28cf01cc64452ecbdff988f4ad44bf06e6b7033b3ba462c168f0d1d5e3fcee6f5f8c411c47241c5e4fc3d80f5cc6cb54b9237e1d09a366c32ddcab0de0219c00b021ebda172a345286017b8738dfbdd4c099e21ab4458f163fd3912bdb1a11fc9d50f734677e289694ab3573eb8c6bb921eadae3c1db01487f4bf494f1a22f7d2397aa534bb3a05a60c78bc03fed48933d4be52d2440e177e63519d4f44fe3667dfaf04155aa31587b00413705b4b5f9731a87a1064c1616ce6942817d992c025be914d151fb92d4ff2081a0bb45b2bdb9e207a09737c99e46e6422c48c0a7ec413768933a21f0d430fb37c1ae251bceec5ae35a219105');
--
-- Data for Name: delegations; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: document_files; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.document_files VALUES ('30ddf3d8-a765-423c-9fb5-17a8efeb4fc6', '\x0130ddf3d8a765423c9fb517a8efeb4fc67d6bef0baab1889c8c3eaf901debf852ba9cec15acf15183da07afe2677247d80af6925d4f1bc4a7f96fe9dd31dec61e9e84e78f1d128b351e5452e399794863efeec64f8ca34e7d668e5c6773bed5de8567687166d5c9e96d0cee9b7eef980a6c42c5d4a82698e6dad2b582f28965febc56a93b322863970023bdbe222495ef69');
--
-- Data for Name: documents; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.documents VALUES ('30ddf3d8-a765-423c-9fb5-17a8efeb4fc6', '7257adec-7915-44a1-b4c3-a2b0d0fb18fd', '\x753fdb0548dfe83a34fa2d4ea95a43fc98b7319901f9171ec117810504031a92', '\x0130ddf3d8a765423c9fb517a8efeb4fc600ff8db1995f53a57f419d8467b785bb5851c8f26ca2eee6b6f3074f99e9ca51343db8d159f2fbc0e17143bbfcf3e978ad1896d73ea305f137b9678591db54728117d19720c90d3dec1ead3839b2bb0debfb1d059e5b196835e810f1a59ee8ed6b08944c4a3002ca7dcc611ec7c1dc1f3b6b7c4e86da2b6f2fbeef8bf0f8af7171398295571537f8bf34db6c000a607dc2c5a7835d516e8fe9f47ca72f07bfd4260c0460ae06d2228a9faab8e3efe22376b3cdc66dad9f0be504720284efd79514d09899a49ecf62c3fde5917f83bebbdffa19922d9ad44e4583a778dd00d0661ca8b7fdb6d27f4673af349b4792bd2c3891865b6c828d4e86d4fcab35b6', '\x0130ddf3d8a765423c9fb517a8efeb4fc681763c33b5beeb02f2ec7d9d463940c1e7aeba605712c301aa4ef7ef1e5904d83d10a305d6509ac15fe511fd37f06635f31e17c1ea51323dd638d5c18b27528c3407fd1a1c72c6d4d3612837abca1c89f9cdb70186d87137da1f93164ccedba191ea6f69bc303f97b623395bc2cac6bdca0fba87d6058985edc6a14de31cc9e0c6700cd5ac91eaca313b4a88a3d15976a1cc1d59865ee56b9ec4076a20e99b3a8be2e5ee', '\x0130ddf3d8a765423c9fb517a8efeb4fc64c7ff9b7c8ec3c93cd3fa8257f227eeda783b4a14744af9c1f50501a6b9f62a1aaf0810930ea1e574f0e654e4b8bbc98395d4b06945d50955bb97122bbb04368405aaddccf00fcbd0c7371428ab223770de29ea60be75e87fff5305632b61e1f520c7c633d1d248386ef99cab6a53d5717c4776813bf226d94d12d7aa9c962c399301c837682dc11a64c98928ac86ec4bf99b0cda4a227af2ecba6953270378ca5bc2eac9149197dae5123c37dacfa354df13f6aadefa937a0120e6d8aa7db6e37ab28bdca4c8fb1211163010e2db9b68dc4d9c6593c58a9b03ec70eb19169edf8dece4e1039ad0264439cb3e2694d943416e9518b6fc4d16f10ba86cc2de56f204f847e12d95833c768e8860b68b51dab1858144de736625c58e00251752d9fcdad8553811501efecfa2e9f4c67d3b7d085401287b5c17e4b2d77b8341aea41b04fe6d745236c6b7d5ded973eed63992714c18023e95099e9c8dc37620e130a21de54332a36e7b658fd740773784d303582577ea715a7d94ebf70813bc6b7a578bcad20047ec7c2d00a0b75eba20b08d1f08e50ede54b8cdcaa7d852417c277c7ccc14f7cfc5f57b7d7a1192acb9bf541dda2818f80707b56636ee1c641d5060111ac9e7cd97057b1b3710cc7e2d25f4dd0982d19ed9ba32c091d3055112d25ca2ef205b6438d1e117b620dd4feba811c7d4c2f2adf23cc0c867778cafc5345fc890ab8095284f5bddb9dd934617cccd7fc2674a05604499622021947d7363beea5afa9d1374aacbdd4341e6385973bec475a8f6b16edcff7a60bc8ce36c32d6d417fd98bd53149b9f6495802c88d99207846156253e67c44223d1e5a79edee7421cdc7cba1d88c60afc91c5d77430f1eeec430796234abcfb7b9687f38b184f21ec5420f611119bbda52514cdc454566e64a0c4bf83c99361954b9e18a7c1c00ec9e9d24f1be3a20cc449ff06742256598bab621e53bef3c303bace48ca56260c97719a863283bb72a6e14cfe60094b3b23660a342dd4182903534cb9d041194d8f270d5f0be666a4ae187e8cfb3f4fbf09f4ded83eb7b05a9bc73e108d54c20eb9eb244c113fe2631a2e5f4d7c7787748e792365e70ed49ce40bcb9779db02b738a0c56369889172833a1c93af7c722ccbdc4b55952d8d32120634ae0055fd8447da5a03973770b29cb5278164005367506fdd415b6dd9b9873e40972d3c2cfca11aff8179880d82e8b6f6dd44565772d4aea92c61d18576b4fafcbe6494dee47f6e778d2ca059e5cd0ce11c3b6caf71f9b90b583d37f92e2ef5daeb71983f20bf9fc7a86ca8c0890967f9754b7cc2a4370d6fe1bcff3687b9b2b4693072c250f31bb2e7b1612b333517ecc195d81f2c93a9b8f67f17f6d7dc6acfe8bf51f42eaa262e1c7fadb8876e5a46355a90102dfcef72e600284a5ed30e5118eeca26ede039b91b21111a670d5aa200b7c5e22fbff52cad3595b22b1c933', 'Embeddings', '2027-01-04 17:13:41.990381+00');
--
-- Data for Name: enclosures; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: erasures; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.events VALUES ('d0f01801-0a16-4bac-865c-a31d4e43b623', 1, '1321b512-5cc9-47f2-9737-78790dec769c', 'e893017f-e997-4ac3-9bdb-661521de3ee7', 'run', '\x01d0f018010a164bac865ca31d4e43b6231c6aee7e48d325871c1c6be231fb887c53cf9ee2d68c755ef060ac4bf13281ed90f544baaad106764918f93a166758d95bc637aaf4ff9c2ed32cbcd4dd569ee0af40c27cb1ed9816ccd3b8e7562fa5a5d77ecdbdb14711679daa', false, '2027-01-04 17:12:41.960964+00');
INSERT INTO public.events VALUES ('d0f01801-0a16-4bac-865c-a31d4e43b623', 2, 'bee536c8-60e3-4c8a-9385-d46f5e853a39', 'e893017f-e997-4ac3-9bdb-661521de3ee7', 'message', '\x01d0f018010a164bac865ca31d4e43b623a01f772a14f13c13a880569d4e121aea88b3049327861f71987fc279137d343848d3265e5cbf860c309a26e39df5880f522abee7c4eb1e87dc22515aedf7172cf05438bc6fbf75dd6d29b3960d88bdb6469c9403811cdb352e59da42981f97a9d27183ee21030b7eb69a7873b0e9a7c5871953fd2a3d5e8f35eff576d87db7757f90d955d04035dcc4130938a9a247ca553c27fb5ad3f6ea366002d889be408ceb15e37760b01bf77163cc8739344d84a7371adc3bc7b94f0ad4baa26d248df09e1ba1586b4af31f1cc9b4e6e725b98eb061f2f7d16097e4a694f5a880b27ec1847c9394e1d5da9f4795720b8c7711b0f4', false, '2027-01-04 17:12:41.960964+00');
INSERT INTO public.events VALUES ('d0f01801-0a16-4bac-865c-a31d4e43b623', 3, '7903983e-d09c-46df-b2b7-688e286d94b5', 'e893017f-e997-4ac3-9bdb-661521de3ee7', 'operation', '\x010000000000000000000000000000000043cb66cfbdeda26cb03e9f7fab5e8aa7962510b4c3da392f4223a5e525355240b6c41f00aaadca2c7d02840bb732e73dcb8c730d532704f514f41fe2e67c17a15dfb2aa91204792e41a0f6d8f65479213bf6e339fa53c423b5ebc1239ba10f1e47be1173886a15aca196bc0a949ba03b9b1ef23d7d93ba52239d573272dbb4281e6efcd604c03f99a74f1e5b05bcd6c30eba9f2779d7dbd22644aa3475569e158bfc7bde3f90a2c89c5660ac27fb152fe71205d48adec64ef1daef18f04211e8336a8020', false, '2027-01-04 17:12:42.109719+00');
INSERT INTO public.events VALUES ('d0f01801-0a16-4bac-865c-a31d4e43b623', 4, 'cdde8e51-9224-4e28-bd74-20caf7667ad7', 'e893017f-e997-4ac3-9bdb-661521de3ee7', 'message', '\x01d0f018010a164bac865ca31d4e43b623de612653a759118de344b7d2fc99aa0e15fcfc42b64a68d59ef94dd00558e35f9e115514d234db4fc8fd129601b2685d1c13579785bd7f03a62bbff6140e64eca07cb6b2b73854b10e3335045f3dfa57d89cd0bd497f0feb57e7498803c9fa41ab1d637c6cfe80bb275dfefb68a33c61230c53a226cfd2710399049f82e58088e6f26b6e8cfc9c16f618b70f4c5736457b6c42246e3e235128707b5c4d11c2688cde1c4885743cbeb2d4978a2c4ff7d6c1a2c341559d87cfc0bb5dd6cc902e23b7078afde4e2caa3bebed38a0318b695a942bdcd2623bcaf2804878f5e163677bbe514c7509650a675e774fd3c60d20a46ad2609a79841afbf65cf8c2b4ccc26b0e2378e5ac9364506c042a390b6a8d75630c2e4025797fa8b9aaf225fc305b55a57b69d9efd1f38681dffbbba65ecae89e0799960c6f02583cd5aa3606c203c7c373508a2bda1958742d8d3b43ca1576fa1c2d364c9b10731d71a59a4', false, '2027-01-04 17:12:42.109719+00');
INSERT INTO public.events VALUES ('d0f01801-0a16-4bac-865c-a31d4e43b623', 5, '8435822d-137f-4d6d-89cc-5c7e6210ca07', 'e893017f-e997-4ac3-9bdb-661521de3ee7', 'done', '\x01d0f018010a164bac865ca31d4e43b623acc27ef42a049e53c89cbca2909fa90182344254c42732d167e0a35dde3151e0a0536aab408c0a8ce14646bcb87ca86737bc039d9ad737ded95f324ee2ec90d3e6aeabf2539f7d85452e251e3ec7a0ecbbbe2243b20aaa21ef8b08d01bb6e9cb6c38b5664e5189182a79d342726b61d0758be53041ebebdc05844076e3b3d5720068bfb529dcc21d8fcfcbb5b09b2118', false, '2027-01-04 17:12:42.109719+00');
INSERT INTO public.events VALUES ('d0f01801-0a16-4bac-865c-a31d4e43b623', 6, '572b2759-4fd7-4ada-ab1c-0db7154b66ce', NULL, 'operation', '\x0100000000000000000000000000000000176d6d5c0b323a115c3b8706018f1f3e57c77f46c84c3d51643a10e13f0e5a8bd787604c96eb22a1329b53fe55b56540f4d25880c2dc6add053f439d2a12e2f04103e45b9333fc79003ed9bcbf0fda157267fb6f12aabda2c7370cf5a38542659bc3e9e2a1bbd3f24e4a89b1ca1ff21a3e65dcf030834abdd946fffcc493efb61ca179a805928cf536b001e58b7df335ad2520875f5a4b8fb4d5e893094d02c9125797f3cd5c6fb5bd1a4d485c7a55750729b4bfc6630d07625b4aa6a3198a7098d6cf3e', false, '2027-01-04 17:12:42.293961+00');
INSERT INTO public.events VALUES ('d0f01801-0a16-4bac-865c-a31d4e43b623', 7, '93719cd6-decc-4249-812a-0ec0a9b3fd08', NULL, 'operation', '\x01000000000000000000000000000000001d0652e1922d793b6ec671856572cb8f1f116d15d1912a040dc30d6f3a0a2f8d1a546066098bd013a7df88e80811216c0cf2d2c6dda1e8a2beecf478c784b86af14dde89fcb2fde9ac3bb17f74700b9b8f7ffed1562700482d64bfb1eb720aa7caa7bd0463f2adcc5ff49824917a257613253eec25490842a97768a9489416bb4da4aaa1ea3286235eb28f628fe2f04c1b8fadc292b30d71508fae51ce947f4fe41e0f56365ee721ba3b4d0ee89ea01e262b74d66949ce14152d9a043c1989f56ed4caec62', false, '2027-01-04 17:12:42.342243+00');
INSERT INTO public.events VALUES ('d0f01801-0a16-4bac-865c-a31d4e43b623', 8, '5319881f-3f15-4f4a-af20-7b6326c9d5c2', NULL, 'operation', '\x01000000000000000000000000000000004afc652def60b627e0914074156f00a6387b1376fcd8d45eb6c9e5bd17c70db5ef3afce66baf900f9413e80d287641c44b89791f709f70835c06b26a41285a1d89c4008a9bd0eb9b1a8c96e9d74bb3bcdbf99d447033e582cde3182fce525ce668a78933ca02b05883c1e74c024d01adbdb10be4e0763c34390108cf27dcefd739efdbe3a9462ce2c905f67271a8375a719193d021d0b1c66f5bbb0574a24d43de1650328f9adc70f323a93efcf20ff0510bcae7d5583d288cfd30184443a4f659dd37959020', false, '2027-01-04 17:12:42.40103+00');
INSERT INTO public.events VALUES ('d0f01801-0a16-4bac-865c-a31d4e43b623', 9, 'eb0ae440-d8ef-4a84-a0d8-03676b49939d', NULL, 'operation', '\x010000000000000000000000000000000070d106bfac38884832f850660c398b5217ee800f6b88a6645ed93396cfb448e8933f47aacd3229a6f2ce819e24e71df4ed99f023ade90415acd4c73d5da548753ef0ea0b1a7f35dc67972724b8dd24fe2033355d7a0d07791111de81e63e42f4f14026deea03b7c0c9ad48d4ffba217410fb956c04ef343b4d9411ec007396ab3e000fb2e95cb31d011e86389e3e767296226361ea01142a3667270175cb4e05b0c4985e55270015a5571342995bb3d1194473899ca8a8f9172cf61d3233d35382e498315f16', false, '2027-01-04 17:12:42.422164+00');
INSERT INTO public.events VALUES ('d0f01801-0a16-4bac-865c-a31d4e43b623', 10, 'b2582ffa-0866-4325-95ee-175395940461', '03a83473-cca3-42d7-af1e-eeb327d6eb01', 'message', '\x01d0f018010a164bac865ca31d4e43b623aa911c60c3e99ccaa8521ebc311fb8999c7652a322e025f50d3671ae67777ab72ef044b68163d41197ec4e32817d47a30d8ec5b600159be643545f3955f3fb984a4549006430b484ab25e9052c829096fdbca3d6d8d1b092dee73486adcd4e18e1da2fdf93f9d2b96b40d3375d347187d9ef0fdbd41663da175f266606346b4b0e9b202e8958ab7717a5b50ef7dea1def85b940ec51aa6377dacdacfaa0a2c74a354a442bf54d870c367747828c0745eb5433a5df9afb75a30ed83da0ba6e3aec6ea3e7e515e5c203c4c4e2427be5e6879c94007620b2cd39d353ab00f208b4f738839f5d2cba26c569aa7737c3d78ac1436fd14c8a698217d13648ded8c1725f7e66eb936a8a4e5a25d29c6e7ded6404907f3c68145ab4016e636c50ef6640d9d6171d9b5cbf9dbca40b00979af8cfbc5da726e868fcb995046ac0e9a2987ba87b190e84238811261fe9cb4e47365d743e92b591afc06b962955cd209c496ccd96ff6ccf801dca148f2d416a9322cdfa71ed54f4bd2a731b74897b2b5c61c679eeea36c3ad156e7b4c57265c088e83dd371e963208efecf3295a3c42d58ed02eab2ebe059197f061d17653fb5afb660d5ad048dd0dbf438fc101b07d77ecc6f99cb9e65a5888c290ed46607e8d6347058ca958f6dd3902aca6f8d273e727c', false, '2027-01-04 17:12:42.422164+00');
INSERT INTO public.events VALUES ('d0f01801-0a16-4bac-865c-a31d4e43b623', 11, '7cf059f3-76bc-4c44-873a-a9cd8597db8c', '03a83473-cca3-42d7-af1e-eeb327d6eb01', 'run', '\x01d0f018010a164bac865ca31d4e43b6238c0641b0876f64f8d0a873b5fd4e3fe608c43d1b543233f9597eacbc32c239e1792a5f6b461b153701de8bb20a375ef6b5cc7195746ccc5806b4884e9b274df8b2def459c3f61ac5768358fe92c02632b5e55c0eae1045a64dae27', false, '2027-01-04 17:12:42.422164+00');
INSERT INTO public.events VALUES ('d0f01801-0a16-4bac-865c-a31d4e43b623', 12, '6b028197-8501-4304-a951-db079f28b0f4', '03a83473-cca3-42d7-af1e-eeb327d6eb01', 'message', '\x01d0f018010a164bac865ca31d4e43b62347c015d75da41b4a7b028bc751ba215a0b2efed5944210144c69d8e185e1d56fbc293bce243f8ba453e36809f7221929cc56b87c385ee14fd3d7a2c8ec6b48cdead9795ddb4b61716e37579425105e4869a181c65de5e1a737918eda4b9af65d241519af63697765c14622facfbe58ccc43a63e0bbcfcb7d8ced5750e40a2d21027ca3f6b9aa14758b77bfb358a183fa44b801718113fe6a64c5dbb27c16057d8dc41c9531d1af9700af1ae60f06a6df1fb41721348c3bbc6ac0734012164de74a1e2607b5eb627280051f3b8450a1ef9a933861fdd33baf14335bd7d457e1992e3ab4b4e5972017b50d15d5344c290ac8beabe8180e88a57c8165fbb098afc6cb0e7c6378a48dc5e3ff', false, '2027-01-04 17:12:42.459476+00');
INSERT INTO public.events VALUES ('d0f01801-0a16-4bac-865c-a31d4e43b623', 13, 'd635e50b-d855-4a7a-bfb4-b7f26310fa01', '03a83473-cca3-42d7-af1e-eeb327d6eb01', 'done', '\x01d0f018010a164bac865ca31d4e43b623f537e6b4ee94ccc51f5ee3685af92d2686d42edd70ad8b21a9c858a9e2c8a29350e6b8bc3ecf7eb26d7a471aedfc7e25aa47720e8718b0770d735f62f10cf380cf1db9c7d497270a2e0beb3101bd4bdab3f8255fba97dc7be17640f8566172556e79c1d1d4fa086ab2eba92e89fc2f31ee0b3b1cf31858622e064407d76718041536051bbf772974884a1f0f7766fe05f26c', false, '2027-01-04 17:12:42.459476+00');
INSERT INTO public.events VALUES ('d0f01801-0a16-4bac-865c-a31d4e43b623', 14, 'ce4cb33f-93b9-4491-b455-ea6e06a56155', '62e9a2a8-3d93-4176-adef-8ca2093894aa', 'run', '\x01d0f018010a164bac865ca31d4e43b62310ab4e08ac8e50154399142104b6204e0c7091db3a897af2692def38383844565857e36688d1abe101cb1116f91a958df5dfcc26c0ce0a85d4c28d99bcdc17dec53ce2f801a6e4d4ed4112244c58b1b1d20720413247e0791290', false, '2027-01-04 17:12:42.506381+00');
INSERT INTO public.events VALUES ('d0f01801-0a16-4bac-865c-a31d4e43b623', 15, '28e28a82-5e69-4294-8685-a299486797ac', '62e9a2a8-3d93-4176-adef-8ca2093894aa', 'message', '\x01d0f018010a164bac865ca31d4e43b6238b5dea3e1ab3758692cef3b5adf762ad802d603ab7c67def1955904b4c3bc7997bdead3017471fc076dc5f08bb02335a9284ea495518474648f6a0f82b01f861d6c58c13a13107b128650672d4d0df421e2132582a17833dc899c1acddc2c7cb8a41b255683789e10d606f15208cf1e98057692207b820139fe185ef9af8f2b4f451edb0f362d66f806130b4028d9c329195e9bbccdc128db052e3f0804a496db83d0b6757d7a94040af74dbbe0e2ae3fa96694fa79779e4089d4fe1843e89627d9437870bd36758d601e53d3ee7485c1eb5edbcd4884865b22d4f328598ac7b1132bfe3c0781fc07baa450159', false, '2027-01-04 17:12:42.506381+00');
INSERT INTO public.events VALUES ('d0f01801-0a16-4bac-865c-a31d4e43b623', 16, '088cf9ca-ced3-4bc8-9ef0-d8d0955cc651', '62e9a2a8-3d93-4176-adef-8ca2093894aa', 'operation', '\x0100000000000000000000000000000000ead1d5604e5070afd9f8608bc2014cd4b77ea72780921b635e8567b28ac267322d10abf2588c53d7a59c9faaee44526d1f4eef6470b44d6c9237e2ba863eadd7b2f8fccf61842102f5f53b97fa57a8600b6206aa36221c2a5a2d15d973defd640a1c2e848968f43a028223e2a94548a6bfff6814aad29b4b6503dee84d83619892c83038a11f8dec3683edd17b2846ce38a5eeef900c046d056c8d01ef3801ecbc08099b96db1393bed27326264a542a5e1bfb5098242e9a8a94ff7ac38897053cb1ea6f', false, '2027-01-04 17:12:42.561868+00');
INSERT INTO public.events VALUES ('d0f01801-0a16-4bac-865c-a31d4e43b623', 17, 'd19b9760-223d-4f09-81d0-6cbbd1fcc505', '62e9a2a8-3d93-4176-adef-8ca2093894aa', 'message', '\x01d0f018010a164bac865ca31d4e43b62326987b305dc62c56bccb5f290cfac16e5d41098b2792244c4ebe0af29cf1201fc2bf474d67aeb1937e6083f95a9a86b7d08895a624a9794a3d8d12f3224989b3b0c05f5ffb2f8984439fe2084797e197787c68357f673d1133459e7e8f23ed8e916a0da1ac996143b420646e6fbb3b8569a0bc9e503c5d825cbc23bbbb2b3c3054199902a9cca0cce83837c2e10f53141e691046f43726781985490ab1260a7edc8ce1b6cc821b0522e3ab9109cdd495b2e3b350a944f0d470461dc621b9a359d1ef1aa72d1a9d4680b8d2d64c894618a3183c1cd19b3efb3b079d0cdc01c3dd35ea050787acbb7ffb9eaec110be2ebc72bb01572daab92d0e3354d970f7efdf9061e797aeed24fdf19cee8ff7f772b79416f393fe9130f4c55bdc0e50b16818fc86a2628f334698231dddd7fdfcc8e859654f5fb5c83376a4a0cd97a228829517e3911dd80a87bd4dc4c04e79199f51d58588a5c2c162ef78680357a4', false, '2027-01-04 17:12:42.561868+00');
INSERT INTO public.events VALUES ('d0f01801-0a16-4bac-865c-a31d4e43b623', 18, '66be1743-8d8b-4194-bdc2-f07d7586b371', '62e9a2a8-3d93-4176-adef-8ca2093894aa', 'done', '\x01d0f018010a164bac865ca31d4e43b623ff131de5065ef84194002088f2a319cc145b37fc69040a0064e5ed63b7e8daacbe1fb92a67697b66d54f097a9f73aadf4e74043bb682133c44ed8cfae353b337d7af47688f9e860d2dd3bab7f6a612b08873ccca549daf6415375861bf6ecb319ff49f844afb070d691479a521ae7489413c76a2bacde1f5c9f8249327a301b7ebdb126e2194eb23f44aafd141375d', false, '2027-01-04 17:12:42.561868+00');
INSERT INTO public.events VALUES ('d0f01801-0a16-4bac-865c-a31d4e43b623', 19, 'eab5cc29-3ade-4d81-bed3-aca77efbe22f', NULL, 'operation', '\x0100000000000000000000000000000000c0c5262c22c91de9804b980571630dcbdc4607781c3825158e5098e32eec703237aecb51ed6ef826a90e88b4df63d568370cedf7766148c0a0d14314d6a4372e5524f49c41ccf9d9a4598b6cded6056a73b4fe7ee208c7d24cf868b0efa10394426697914e504c0bd3cb83a1217d0219705654cec2ad7d38fad920fb49187b9ed61f2fbbd78a771e919fc45b5abed6b1497a2cb4ed0f5ab0794870489a4b2c86d49fcd478e0f60be8e9afbec880f897b52054740c15ccfd4edb5ea7e765bcd8d676ba979', false, '2027-01-04 17:12:42.609551+00');
--
-- Data for Name: feedback; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: idempotent_replies; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: keyring_holders; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.keyring_holders VALUES ('51b0cbd8-de94-47d6-b035-60b25bbf2d9f', 'vm', '{df56bc72f347}', 'df56bc72f347', NULL);
--
-- Data for Name: keyring_keys; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.keyring_keys VALUES ('df56bc72f347', '2027-01-04 17:12:38.496368+00', NULL);
--
-- Data for Name: knowledge_changes; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.knowledge_changes VALUES ('7257adec-7915-44a1-b4c3-a2b0d0fb18fd', 1);
INSERT INTO public.knowledge_changes VALUES ('30ddf3d8-a765-423c-9fb5-17a8efeb4fc6', 3);
--
-- Data for Name: known_payees; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: legal_holds; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: limit_tallies; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.limit_tallies VALUES (-199037875746729484, '1 day', '2027-01-03 17:12:42.577741+00', '\x0100000000000000000000000000000000113f3209d21717f882b636a621750e4191b366253bd7363b88f19ddd63b10e83e18b459ff0f72a20285d58ffdf871022d99a85fc122946554f33ece6dcd2126c7edfc04f6549422467cc11b4bb273d12eb7039152ae9bca92a2c16fa59');
--
-- Data for Name: memories; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.memories VALUES ('82a26910-372c-4123-b724-b72a61b0026b', '\x760f7e8ddf02acce619a22e823002370', '\x01396c01ed71095864b0716747566fec35b1cc1454ed5f8736da583a946c730decc8cd1f9702ce263aad42257a5e36de0c9637c4c6630fece13dc2d0b8319f37850af6761607cc052f6557372b68ba736d57d90ae379ad18322bffe06fa6f3784bc31217aee20cea3b8ed2b739f7e37575a8557ed4f65c871642f760d0482a6e948c1211c7e425613ca5f50639139386fab556e21d39b6fb', '2027-01-04 17:12:41.942672+00', '2027-01-04 17:12:41.942672+00');
--
-- Data for Name: message_counts; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.message_counts VALUES ('82a26910-372c-4123-b724-b72a61b0026b', '2027-01-04 17:12:41.960964+00', 2);
--
-- Data for Name: notices; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: operation_revisions; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.operation_revisions VALUES ('9b08480a-cbba-43e8-9799-d6371ffaa96e', 1, '\x019b08480acbba43e89799d6371ffaa96e2ed0784fe0fb9a9a5fe4c01cc45e5cedd6e7e5153fef8f0ae5163b6fa5ef5908c3024bd14b13ff3975bc1e3b727c96533861baeaefbdacec15bfeceeb538e3c44fc27559a680fb2794187d0baa61831652adbfdc31d2ff19eba29c7f0945cfce3f34a074d4a6c30180b090866355a47a8abda05cbf830409a4c0d7b1f855c978000db3fe49fb5a7a75c59ee414764123defefc4f4cd0898f34bc19f848607b789ae14f35ceeae568333226cf465cca3d6d331b3008cf11006769cd1159259238a59b2ed5825e57d77cfa48feba8d61eb42ae04f4fe8712794d3a6fac108d9cd240a80d99f6bcacdb037e1e60cf8181f73404ae5937dc41d0d0f0e1a4b04c0a60ba81089bceeb5c25ba0b61a6e1a3818213e8dc22f904fb03e6f611751d7593744c6245228fb4ecdab85a375636f56debac35bc8d9c702aef9ea89040e06da006960ae44e9a1fedf37f0176781901a803279482e5a7b5ba6a1ec24973f68a4242eba6ee4f8cd75014e86f71ff1342bcc4da9a735dfa60182fef398f2c3c8bf077c00fb08dd7e0145e7e8dbed31926e6612831e9cebb6789e4f897c2b09e2ba49ca05713866df38fbbb96c89179120aa6326e3ad01043b368256101de421d451469e73b816ac98d366a7192418bd1ed6fbee71affe4f6ea1326dbf6530cf80d9adef7bede2e414e9abe95358fd191d471fe7e4ede03386e8207a1ad0898c346065be69e7189d7e293a7932aa28c57b30bb33b390137505cf95013368880e00d324a335d468636022a5b2b969378417992249646b5f1a2673d5dd7e757cc86b8b1da4b295df3130233ea42d4eb42efadf80a54d22edad48d5e02dac45862a4907ee895eed0b5245926ddc8039e96c2d70066a4452847cab2a7ad32e1362bf05fbb10444fe252bf272f6351b3c4ec0554323bc4b8d59dff8e3598d555fbfe69525e087573ec2b7b5f3be85a012f6bfca645354670ffff5271244c82d5ed84fb3f7c444ea24f64d7984bd749de4646acb1e12adf3ee85278f48e350b00bed88f732e7ccc9f114108aea90d6cebff66b65fbe06eedebdaaf1dbf73d28399e1df8f1aec9412f5312a854478482772ae18c5cb9ba3f9954e1079a0c2b364807915737f6c81decd368a60fb47c4cc38625a81852a04763b990c7cfef81a6590935252568f06ed653eaa817e6c55f4d680697b969466e9620989325923bd491ffe64fd1a9bfbceb154ecaebcd04c68ec8632b14908855bdca9253710cc2001f89f9bd4d00298df91eddc41b649eb81e0ee2c5c5567563886000e455d0a035c624227fb79d495bbd58408895139f747a3bbd544da847b65cddfd6f17e36ccfec8b8b85cb4aff71eee0a453eca8352b2ff343a852670486f10910cf8a9ed686c55b7135f01fb8362c0232908d1c8bad748704ee142651a6d8190114fec060b50397f41576f22ef01ab1e3aba60baeada33bd61e285e7678a8699aba7dc70939d2cc365880c7f5703f9778499f7c6c9a0a3afb21005fe1b358d3059cfa6dbf6ffe6d00343ada438d9b1f580b60752f9a149cbbdf8791db775acf1c85159fbce612865fce28dbb19a68fcaae0361b03c8becfacb7c88ff7804f91a6376ebe7eab42b10fc501c7a31891a7f34ce69ef36a2414889d2521b3d3b62429b6272d7f63fc0c651f9af136912e275ac7f44635e9c9eaa0fa7c4e59fa9a5d1dd98932f48e630d0a330031f8754c3cea40a55b8bc6490b1a8859953463af020477ec27b59745d70ae975ea1957ef8bf1fd4779580130aa39b9cc7c24aa3224b5fcc3d90577604f42ba3de14322442af6291d3b658ae6702c63d49a222bd64a7bead3a7133214b2dd0bc52ebabb4eec587e7b853b44bace9af63fee9819d1dfd69643db23ddf61e3e13e273f6b4d415150d4e533587cb1e723792910295ac2a4ff17d5c21a58150123240977');
INSERT INTO public.operation_revisions VALUES ('b9f5b0bc-207f-443b-8f15-fc1469486a03', 1, '\x01b9f5b0bc207f443b8f15fc1469486a03ac145702f317e638258560b4ced1e4fcb91855b24d327c319a8e03a9e0d639c84f4446fe12407d747f9a56a2801e4260cf3eeb834c914e47dc4c61c6b86e7825e3bcb8f93299ebcd2311b5eb64984788d11a3ac00fd6a72b32632d8bd611ab7029fca583255184c784c3f7eed59ff65947c3287273234ccb7da12df49c01c2893bfcb73544ef08b02f0ea85554c8a1cfe7499b1930918b33b7aff1ef6fb3db624ff498f93c9b180014b88936f6c088c8b1e93c94540436859b084a55236f1dc40d4872ab845f209b0f2469e509984f5252cd37022898ba89d74cfdcc9313c81f525db03431fbb554c49c5922f2ca5a87ed172588430153c7de68f25b5aee0f52bac68048f8518ec98ee6ee19ea511cafd19edaf0a1e6b099f0606227cb916f42aaf622781b19da0cd36f77a5e4a86ff73bfc34013ef2c2c08ec238f67c049221c04009f6db1753cdf309e1936c2d720504ac60c2a78bdf75fa65a82d0849b21d3af9f11e703aad2abc7cf73d2aec00310569cfdc1231eb8a22e94c3799b94f49f611151907860d3f973f8efe342f35f73e62b0e130b03c66ecfb23f54fad5a2f9cf5f7e72e83a2a56c8b55ce80bd3adf4396dc7bca474005478a6d439833deed1d72290ffd90932e182fd98bebc29030ccd3f61e22a8593b718c179d8f14d73c58ecd9bbc2c9aad477a6e57a434108fab294a47ce94c84263ae5fd086e421fd859247d9775042af1e38e664e8cc04e2704f523478eb1aeb401d8f5883f1f516ac446eaade2793384fc171d39579dc0c2aba01c21e2a3aa65a43a85da90ddce65a34d64cd5351a6570b910fdae1209ce8b5dd111ace272d287f6d07230f861dc5133257e1531ae3689e5f33fff49441778154151ea13750b6672846967a3069216865974aa5283c3a1b05c41420863b57b54e192fd29364a72f94a8adf6ba761327ef35e44bd0ec97e4369f0985024ac587f58e71a422502dc7418e306dfbb5d4abee4e582d5b568b5890615b9645893e168bfa4f43ab60bcbefea405a5c3ff30c1e4fc04b54ca78a9958ada4b25147733c0ee7c8e24af1bc3b129bf10d61c77c18c9cd555f7e8a6cf91e37efc947adab7f9e465596bc525f8f69450901c439ffbf117c0fd0b8cfe63098e49dcaf045931d19c9048f7a16008c839974d75d2f652d345fb6797218ebea5a19c32cded798acbb7f5ec1cb23f7553ffb4c46a69f9dd6f0d3080c12a1cb4de26528a1bd2552ab9190373ef03fbabb1053e239baa6ef61df9259181f52c36af2274331bd1ce2aaa62558896c59384716c465f3949e9f447264dfe6bb6bac5c1a0db63876a7466624de81d0f208b1de07b15327a212751c94b0ead4d01d0b2f053c1e2247c696baf273b562942153dfc497718614f3cc57d6998d8693956e52342f65386dc8bcc2e6f869af238a2a75ed8f14d301c71d681e9ce9c7f8f8ca03f8e570ae1953e4cb4633af7597977e0dc0747e5947ff2b6dfb411a5e738cebfdffbfa0abb7e34e6ef695e010ab467a82e0824029fdf7fb6caddbb40f9b98f120ea6ad8b4abd225b5eec1ecb31546606e91cbd51a48931a718b23a01c9c6f81121c3070d36e3af5c68ddbc5cac0b0eb7c60110b19e41ca1225dcc9dd5f237c809073d6b970807ff98b5ed99ba50f2660ab02e505a7209be5689f9596a45970da95f364137fd19f706ec89ac5813cf6e42aa574b4f9ea7eb01a94bf7c50ee1063e4b0670a8bfab29b028d0c060c0f86711507ee2266f544174861f00a33ea5679bc30619a6d4bdf40d7049e3880fc763d9dc3c7e8f642b408f49b1a9d285cb9dcccf358375c63a44b0f70c38be8835a958df5c45ac7e3c8c78b8a03f3099dadecc52cd1d1f431768bd1f518b72f0a3b1c43e96057d529d43fe9c6312cb60252bb7e42619b854ef401214b8628177a0a1');
--
-- Data for Name: operations; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.operations VALUES ('9b08480a-cbba-43e8-9799-d6371ffaa96e', 1, 5, 1, 'succeeded', 'till.pay', '82a26910-372c-4123-b724-b72a61b0026b', 'd0f01801-0a16-4bac-865c-a31d4e43b623', NULL, '\x83acd8e195d09cad99b02c256c768fb32ee6189a471f57fe879cd083e5aa6a48', '\xdd2657b54e0b25add5a93490bfb46d42f0cc4342665c6954354284d559c6d54f', 'e2aeb989b85b65f2', '{requester,operator}', '{}', '{82a26910-372c-4123-b724-b72a61b0026b,c9fc5c59-f77c-4b12-a7ff-a7d29c344599}', '2027-01-04 17:12:42.129705+00', '2027-01-04 17:12:42.414573+00', NULL, '51b0cbd8-de94-47d6-b035-60b25bbf2d9f', '2027-01-04 17:12:42.405194+00', '\x019b08480acbba43e89799d6371ffaa96e609f35f1a1dcf128100d1f20ce3f34232b79e5d8f5e1482bf703d7b5a156e866cba27f31f897eda1a2baa73bd93b29bd6aa30519950c907ed85fea3ffe683fd945b6183a644eae121bdd36a322fcfdcebb34e0427dbb0377f5c762813916f47f02be15f88c622e6c4f85638012a92201f85291cba27a99a235c3b47e97bdd12e96ebd1bcf95273b5deafcd7263dedbc2b8a7145caaf1183bda13b22555faf8360c264d29703e71c35656de7ec0b611998146155535fd4b0de0972f6fa47124bb4c7f7652e4fa5abd0e68c4aa83aadbf798a854ccdd7b581de2401ae49f345af526c90123505811ffbe87a87041145564100a2bd34dd3f5cb34ccfd2f07510cf128d000404e1af1726c7068bef286185f5245efc0a97321c3e0a8066c44467e2a5a29e61fbddebf56b4f3e4f0897c5a1bb22994629dfb2be80ad572327b34cfddf997c9f1ce8ae9cf668556e5c9addef0e4dccabb7203bc54ef9fd1c4c07005a3423cd8da79a496d98d064bc575df7e6be3ca7bb281282ab55301e5133e98defad4805aca6e9c030013e2b1aa6434f110dcf000d7161db64198c894d123e6aee34d1e8c3df47ddd0b61e689c4bb631ad2e09b5654fab47e11912d3dddd62d8133cb1057c4c3bad1a22feb1031e6237b1d3a34283ca6e06a495efe50f09b5ce4a1a0e57d73ef5325cf8d429f9195d5c007ad86007df1a8132bd06b1091a151e480555c0de2a2f6c857b4ece3c42754320b01aa649a9d8be8e2b9cbf5aa6399c715218f838e260f4d2e5503ccf1461c0a77a425b797e9e1d311fd5af1f6c3da264d707d9cbc801d145be7a00b36a25d2341b9880738b1166bb155dedcf191ff2db0f9623a86a0d64460820d1370425505a663c4f9441e8018c59adbc037c35cb3d0f3a56691e56f8ec264048d33d05fb7f71d01a8341fa32612eab7fa9de7a12391aee993da39f1b0842d2ce1d905eb4bee085ea6bd68fe1bde8c2aa8455989734b047f95122b70f4e37120420ea353c5756f71d632d5c699dfe88fb81832a48a2f91165b6718298394');
INSERT INTO public.operations VALUES ('b9f5b0bc-207f-443b-8f15-fc1469486a03', 2, 2, 1, 'pending', 'till.pay', '82a26910-372c-4123-b724-b72a61b0026b', 'd0f01801-0a16-4bac-865c-a31d4e43b623', NULL, '\xed15b9f8ad1f915c06c0625dee165f97ea827aaf75f64a29ce8bb3ce386396e2', '\xb9c92383404b28d8b285b65b54ea5f0091686187d990d70a06d15ce5f9e228d9', 'e2aeb989b85b65f2', '{requester,operator}', '{operator}', '{82a26910-372c-4123-b724-b72a61b0026b}', '2126-12-11 17:12:42.57885+00', '2126-12-11 17:12:42.602408+00', '2126-12-12 01:12:42.578799+00', NULL, NULL, '\x01b9f5b0bc207f443b8f15fc1469486a0379aa02e33371f54e3507c1d64f70db6f284b0f9af362414f153492ebe927ef3bf9948cfe596ba3e1ed11d0940062d8340f80665bd79c720822d0eed404bd8050fce83ee9ba3244c0686de65f95c9fa17800a208a8c4b20b034c9538c417ddd2d9594feac372cbfe8adc063096ab260f7cf958d9344e2eb9cf8f4d692a3ecead58f4b5c5e02866fae0e7f2ab2c4a719d67f680b94d1d5ea03240865ce5f424a5005190af04a7e9fb7342b169341f19fa4d40927ecc4a35bac76c070e0a2304c19f0eaa374bcc0eac8d7e31daf3bdf9e276a7f1b2f8c1fe93308525129579026eb80873ad6af0c0440b7f465835c3f6462f0d12fc3eabbb1482dea63555230dccc5f03b605d612466a1cacdb3a58dd843e814d7ce8fa4c6f4b140ab604561d0866f7072f81309d4a6c8ea82adbb8e7b05b4e');
--
-- Data for Name: passages; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.passages VALUES ('30ddf3d8-a765-423c-9fb5-17a8efeb4fc6', 0, '\x0130ddf3d8a765423c9fb517a8efeb4fc627758e2a67abcf6d8ee6ac0a951e961000fd1869d50fe9fa1f3dd5201032e3cb41a9a4a198849e3479afa3a134d573c628ae298e33df2b6946ac5cc2365fcc75dc7527ad7cd808572c92714d2c149f71dc590cac8d9f06f8eea96f19cdfdc911217fa7982beca6e5be89889a238133a4839b40e33251ea2a5b2243a020f4426c14c31c6ee96657ca2842b4fe745119303c20a294d7fc');
--
-- Data for Name: people; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES ('82a26910-372c-4123-b724-b72a61b0026b', 1, '\xf8c7754bd4fca5d2ac2e4066024ca46df8657a703ac7e0ecd893136290ba924a', '\xf8c7754bd4fca5d2ac2e4066024ca46df8657a703ac7e0ecd893136290ba924a', '{employee}', false, '\x0182a26910372c4123b724b72a61b0026bb36d994576cda5873b1d979a2f013a64de33dcb262dadd9d6226c96e8ad4b8dd0d7c2c945f634790e263d6cfb4998e8f0932329e859f232eba915a4f1caab4bf505dd0adb1f334df3de806b50dba9d96b73b6556b27d0b10df29258135bea11ed8f19f53f51eded399fd493f6b25bd44a883fabe5cc4e795e52712e881e4797bd13dfdbf49970485f42b040b050f15ac61f141edaaf6d322f9c75e7624c0778ac0ef3bed7d08d979d2af27f06d7e12087b9f09b8a9771bf2ebbdb873bdd79a1aa917f55c04e28c640fa3e1c1d2a8df5d89724f6cd6e5c9eea8697806bf475c4fac83d25e5bfff8cffe7ce3a2458e4710166ab7299226698aeef26fb8b7451b6f01b5811730e6391f8b9b9e88016eaa509f48a601c26331a46072');
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES ('c9fc5c59-f77c-4b12-a7ff-a7d29c344599', 2, '\x997e0695667487e21227a93e2cae13ef2fd17d0d29972c34a8b0aa5f82013a01', '\x997e0695667487e21227a93e2cae13ef2fd17d0d29972c34a8b0aa5f82013a01', '{operator}', false, '\x01c9fc5c59f77c4b12a7ffa7d29c3445998d5251d14755e4608c463e0ec44e7bc225f83bf01e3f0aa390c7c4cb603df2fd75625f3a756f6796cbb04f9059f4e9183fec0d68641a5960f1fbed2f03ca42c38a7881d109f95ffd931cdc20996aa379e65966895c5861b56d993afd7482bd3b7affbcf47d8377df0252fa7edb4c647f93abaab98e8ed97a6c57d8501940087584e8741db0e4ce2b92ee0a224c953b02dbcb19a5713e379f657310c99af975b9170d26cb358e7db9707c89e89351c0e333b950a4aa508e33957b1e7d3f3d726c762f5351e68947fbcf402d098fedca2cbf6bdc36e59332b3cf6f07f5086d86f2d69ebfba7f58b1913f2bcaf49675b61eb7102e9dd862bce4e2cb18bb0b49911678a39fcba4c164eac87c6e4893ba45032305bfe824d7c7a0ab69');
--
-- Data for Name: policy_versions; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.policy_versions VALUES ('e2aeb989b85b65f2', '2027-01-04 17:12:40.176411+00', '\x0100000000000000000000000000000000861b6f8c8beccea50a77356a96e476163580be23717a7db03eee37667a8717128249c8ab4454f79cc022e40dc7fce9b45ad8ae93ab06701458340f7c280e2767b92872ab226faa29052cd43d850cf31c14e843b3172b05bca47334b7839cdc94189b034fc651962012fb67ce19ab043dfbc13606e7df7aeb3a7e67d5c4aa04b569b25c012baa3a11b5bc9100bdcc4c4078b01cc5acd76cb184dddb2fd3cc4d');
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
INSERT INTO public.reservations VALUES ('9b08480a-cbba-43e8-9799-d6371ffaa96e', -6913269032254046459, '2027-01-04 17:12:42.42756+00', '\x010000000000000000000000000000000001f1a1340ab7c10e582c0e960ee4a6a7e689a322c8835b0d71e634116e792b5b3788438089c7907a69a032ce685c2f93ac95315342f1cd37bb0743fa0a45b6c785fb5f9019e799a2400c9971b8fa8ec2b0a5857a3062fd2615221b3b1d');
INSERT INTO public.reservations VALUES ('9b08480a-cbba-43e8-9799-d6371ffaa96e', -199037875746729484, '2027-01-04 17:12:42.427576+00', '\x010000000000000000000000000000000072987f28d3de38311f4d80b79940695a41f96e0e2a9e1f591169984d6f2d638f321a4052fbe97b25b25c758e9bff028aa7fa02411a8fcbf5f3607626bb653e2daf8e59f73a33cb559c785b938a4f87a82a41e88b7aa6b51947099fed09');
INSERT INTO public.reservations VALUES ('9b08480a-cbba-43e8-9799-d6371ffaa96e', 8751622774685585748, '2027-01-04 17:12:42.427581+00', '\x0100000000000000000000000000000000e3854a2554538dfce3fe0c15cbf92df024184530da4a8adad4112316f2eb9aa0964dfff1c034a63e41cb0685e63bc4aa554215745dd843125d6f7f507e3a56fc921b1b19ea4b6e80a76cdff7116e48858a6cacdaf1a1c1bedc7d7cc552');
INSERT INTO public.reservations VALUES ('b9f5b0bc-207f-443b-8f15-fc1469486a03', -6913269032254046459, 'infinity', '\x0100000000000000000000000000000000e02d4f16609ac1c1df6547fe473ae35c28bf90b9957423a8269f55a26b98b2577de4d426653a603be2fa9501dc2c883f7089b9e79d9ba2945e9d2b7b1aa7e672a67169fef52970197bd4a73e19448c4437885834d3d60374ec2f2dd17d');
INSERT INTO public.reservations VALUES ('b9f5b0bc-207f-443b-8f15-fc1469486a03', -199037875746729484, 'infinity', '\x0100000000000000000000000000000000ccbc39ea10c7fd61c4706f79a1feb5579a5cba7b393ccce07ddcc48762165e0b2114412b7f8c9c9f3265665bd05ee2e0946c96f168b406ad6f556137dd715eb38df4c85bd202b466aa3ee1a96a277e0fc2fb83bc704f59e3f7ca3f141f');
INSERT INTO public.reservations VALUES ('b9f5b0bc-207f-443b-8f15-fc1469486a03', 8751622774685585748, 'infinity', '\x0100000000000000000000000000000000ea7a50f689e4c3672484031be92ca59f33f379510e8efdf508c13bfa860ea2d7b766e7a58d0626e6e84f90ba11226a8016d1865826f82cca5f83dd01597a5113860a380590872a6beafe9d84afc8e3de33d7d82c0055a094ea13ba2c5d');
--
-- Data for Name: retired_ids; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: runs; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.runs VALUES ('e893017f-e997-4ac3-9bdb-661521de3ee7', 'd0f01801-0a16-4bac-865c-a31d4e43b623', 0, 'message', 'parked', '\x01d0f018010a164bac865ca31d4e43b6237acca052d144df7e5b78216cbf956d22c308c4b9f17d08b18e7bd046a83426df34e7a8b073d0a528510540514fc970753788c0e21e83da6cdf8b9628d9570650fb15e7fee8ce631b36290fe117940d4059c5c95e99e795a60a8d85a6876c17f6d15f5cb5a69883f601b8730d8ca14134cd2bd2ec1f99f8f2b01c5d2a63baaafb47da4574c22525d20374b0dd4622a4aa37111bc91a37d4aaeff91bde7b87f0c5458e51579b', NULL, '51b0cbd8-de94-47d6-b035-60b25bbf2d9f', '2027-01-04 17:12:41.960964+00', 1, false, false, '2027-01-04 17:12:41.960964+00', '2027-01-04 17:12:42.109719+00');
INSERT INTO public.runs VALUES ('03a83473-cca3-42d7-af1e-eeb327d6eb01', 'd0f01801-0a16-4bac-865c-a31d4e43b623', 9, 'delivery', 'finished', '\x01d0f018010a164bac865ca31d4e43b623dc769fc7a6d0a49b3baf660fda30f868ee0bbb3540a6770c0fd81a336a01d4a51df3ccadee49f48030bef305b80968bc4ae196a28836763f90cc96cd6caf707a344090bea8dc043751d8b3863318c072871b3e', NULL, '51b0cbd8-de94-47d6-b035-60b25bbf2d9f', '2027-01-04 17:12:42.434363+00', 1, false, false, '2027-01-04 17:12:42.422164+00', '2027-01-04 17:12:42.459476+00');
INSERT INTO public.runs VALUES ('62e9a2a8-3d93-4176-adef-8ca2093894aa', 'd0f01801-0a16-4bac-865c-a31d4e43b623', 13, 'message', 'parked', '\x01d0f018010a164bac865ca31d4e43b6231d830a5277716b45537992260f73365d15c66a7a228d8890fa434773b0065338347f0427b5f92a7716052122c4a538bb1b08c24595b8001c5a27d5e41fd3a23601067eabb2b004a3599c58436ae4e2e04d3bdf3eee0d86e2786329d2bed1c36359ee5a5bd426d3c94ac6a89d4ca292d2a65d831303d1217e572be6e1dde44c79dcf69a9772cefe754f896541cf0b4b0d2fcc738941e37705233d60d69daded0080', NULL, '51b0cbd8-de94-47d6-b035-60b25bbf2d9f', '2027-01-04 17:12:42.506381+00', 1, false, false, '2027-01-04 17:12:42.506381+00', '2027-01-04 17:12:42.561868+00');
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
INSERT INTO public.stop_switch VALUES (true, '\x010000000000000000000000000000000008ca9b2b8b5730975cd3a8c9ea7c7e0d255ab97ad44ddebcd63add88b80cbc94ffcf6087031ce035a712bcfb62c01fed80a265cf38');
--
-- Data for Name: thread_rejections; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: threads; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.threads VALUES ('d0f01801-0a16-4bac-865c-a31d4e43b623', '82a26910-372c-4123-b724-b72a61b0026b', 'default', '\x01d0f018010a164bac865ca31d4e43b6231f01bc1a36b61a2787760225b80ef3c49a117d6a0ad8749e2187b351dd95909f75b1059edf1a9fbc1c108b412c7c84a813f974bbba10aa4f5f5f9617b36c331e028cb7781d0f201372f962b877c6f5acf1d97461047352741c5a46cfe7ba400519af08ca4fe2d1576a991206e001553929bbe4b8360eb6bf2b20e3a05773', NULL, '\x01d0f018010a164bac865ca31d4e43b6234e0bdfca34bd1a11a16073411a29d6a641d34525a636d6179b1ad666619de5a7a09cac2e33e7b87eb2d890b6ce6cb237d4896b97bb60bea0eece0c133e25c45fbaab00c7f4aa88d2e4f387c30a60b9892a9a4a20522d1ef2d729e5f90ac5c7e90515a5990ea9c062e25676b9a4f57715d73a806312fd7f8f2c68180839096c19a3e874e621b1a77f09e9a59f0ec19bd0364b732e9b7bdd9c2b3d9c29ac980fda464cbc6c46217a356580a9d8e4a65d338e104ea9de2efa2b024bb0b82fd4fb024fb714e0428c83c1befd3ba9e2ef9a407e89d9034f4a2a17393582797b0ccc3f55bf1abb3ad216b8a1a1661f6707f2f2b599b404d057b764f135743e109c967d131a93905ef8815df9cc7fdedcf03e17dc170d97afd7b2c4ede9d27da0b5d2760cf067a44518b0f8668a4de2151a4ae06abd28afa6027f4c91cb4796a3d42ba700500ed3a4035928ed5482ba44d81179dd588402d5b14530a9a69efce45718e176fd65a5e32b1fa2ca3d613e', false, 6, 19, '2027-01-04 17:12:41.953045+00', '2027-01-04 17:12:42.609551+00');
--
-- Data for Name: token_usage; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.token_usage VALUES ('2027-01-04', '82a26910-372c-4123-b724-b72a61b0026b', 720);
--
-- Data for Name: tool_pins; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.tool_pins VALUES ('till.pay', '\xb82c8dacda92e0e423fed08f2a7d787fc700a5791fe60f01ee3c8ca0a98741df');
--
-- Data for Name: traces; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.traces VALUES ('e893017f-e997-4ac3-9bdb-661521de3ee7', 'd0f01801-0a16-4bac-865c-a31d4e43b623', '2027-01-04 17:12:41.967432+00', '\x01d0f018010a164bac865ca31d4e43b62351316896de25fe31b2a67898f16e66ea42e24317177dd43b5559b22d6ff569eaaf365ef2d8255df318041e47c6f9702545ce1ec242b1889ad4c4d1f45540791e019f86edf894a115bc7ba7c8229a85d1d4f1b74c481827e99b0c91979fbc45d347d4887384867a95ecc41c6c404f9b32d0ed07e3f15b0ba8a080ea361a1c48fdb66eaf91180681abd7aada12e8d87a5f3ff8a94b7f3bad769ad063ec5b677800aef4dc18b54a39e5dcacd0fdaed926d1589f04325289a8a386b5c610080792e2f1c68906fa88610adb378c7e4698755691fc72bdd879af152d25524ede338bd4ea67f732af0f6e5c2fba61b4a9307934e8342562649a12e027433dc8cf816b0e57e301f753492546ec112fa22084a197c658d03c6c2db05fddbd0be65a0f8a0712f918426dc75b9fdb01726f24fb510f1b2acc7c427c7476f5541776d49b037fc187c70feece8160ca9031a414f4ea1301d0b89259343c8c9d804eeb12ba11aa3099f9f73e3fd36e2e34f40e447bd35cd0318ad57a9c283646c6c254dac143def0b7263d0948036344dd5da6fe634dc477931d0fe41b34b7657f774d9d8821c3dd7f4de0a265b62ff3c583424e74310e239a5b8c276f7bed07b3e3d3d96b63ff98f98d00a5430f41b10dc55064abdc4fe6c5cf8d80a355a5b2bb8b1eba95566146ea35e4a42ed22623fd5d4e463afc4511c0fc50fe20f3c7d3ae4ea8b4bf7f94e5591b94265a7355b6e050e386e5220dcc50fa9332491f2f690bb98dd42224470c056cde643516aa1949f61984d7900789318db17578e0372979ebf52589d4e0ecca9dc972d389900dc343c660f0bf596b18bb91b85b7ae824c245657b23c7feb8c09f475e2b31fc2dd25f2842db14eb86d1d7091f05b0cb096468aea562e5d63eebef2773796125b8694ba5719d024b4226c29411837c5791168f092a8ea5b92eee4aa9c031bdbcc2f7df6738aec5cf94245580d5e7');
INSERT INTO public.traces VALUES ('03a83473-cca3-42d7-af1e-eeb327d6eb01', 'd0f01801-0a16-4bac-865c-a31d4e43b623', '2027-01-04 17:12:42.43783+00', '\x01d0f018010a164bac865ca31d4e43b623742e188b6bd92c884cc04c025710f0f1c63fcbad70f522be9b8a970e37cffb910887f16dff10a452b294b4b6a2fa83ef04daa57bdcbcfb85e0d2cbebe69d6e29459cc9856bae8af4939261b9a332b81e303c873f699d5abf16f68d3bed959e381498af569ca533354b5a098d3683d709ce52f99c877fdb5d6683c21349c31497cd1d768e885b7f1c09632879a57bd279e2663be6625169b76a0ce6b05a1b6c8b24a65d013361d7e182e60d199c891bad883d23f0c6c098944378fef1e3fbf1e05729eba0360d8942f639a2035fde039d89856cfa4b5a867c1f300136a15998f9b13e75302efea6653d0ffce600c51b5e529d9cc27f06c6590a57ab4e537ddaab48d5eaea50723e1c6e70de1b73f47b95c73eb85e43c91fbf249754684ab899016f8bd101b454c7704a02b24a50ab2da0479c93a33469bbf54bf24fbbfb303eed8547e71aec8c2eb997b82a93bf9feecf61afea7743e2af56bf6bfb5c5f727509f76ec41e6af2600691557f7a90de7d24484d6cac81d96232681f73c23478be2889e3d7dd5c67429dbde53924b0d4d304d4301901e50f7ee322b29c48def564224b8f6f01b9dee574dbececf88622166577026dcc3f9ce0cd0e245f4a75f7bfc080dd5956f527c90947bb2c286e050db64ff156b0847ae339df94cce9565e139626c0aa4fdb54b9f83f8037db7c3b76166ca4ba57ab5c94f03e69fc257edd665f0b522b298c2459e9d8fef42bec599c206d75b3d40f050e0e162626295b26d15a05bb7dd56e61d6b7246b2f32ca5cb703a2efdb2299e88e9583a8e9e1b903a2e86ef93a0cfc98fc4bae781fe8f9cabc01bc3d468ce81e37bee42c52a169383cac7ebeabb0ee30402114b2dcac3ad466edd1dc07c79b2cc6b32d142d');
INSERT INTO public.traces VALUES ('62e9a2a8-3d93-4176-adef-8ca2093894aa', 'd0f01801-0a16-4bac-865c-a31d4e43b623', '2027-01-04 17:12:42.51833+00', '\x01d0f018010a164bac865ca31d4e43b623c64c2e7d7d36b61dbe41dac390cacf96263126a339ce7cc073f31a8afe3ffd97771b63c3d41df33a405cdf50c6a6f5eeec0613f8f207cf0bf398deb128be43b9006cb6e67d39b4b0accbe532f99be040f46f1bd4cb0442d5b2109b5014f7ed83f4c2940317ba2fc248d282c500a9c9fc9455008858e62a248463d36944fdb87f01a26fdf87307472a444dd59785339182628cc7fcacb64462577f12f891cf48f019ffe17a8251022169415aace7f3395b5d2faedc2eea7cfedcc5398deef90d797fa1bfdb120442b0c2107eb8de3aaadeecdc70acbaa2381fd3643a9f459f4bcd344a8fb6be9c47f8c6978e763e7a01a104262edf078992f1d6b2b2724e86ebfb6baf43ab13de90e70f3d8968b821720aed791f66fb9f25d13c80baefd28b6eaf7ae8fef643a54f142c2c98f17cd2c98b210c97cc2799d346111c3b4b192300e9560b1f87c8fe6905390bfb53397526b29cb77d6cc0426db3e1309017edc2ed09d8d89eb37f35aae36d73e1e3ae32b5d1569f913d39177ed02e3b02566c8f2ff3e2c3575a6c0e0a387b9aee9d0ee59f5f938d789cb8b1e8c20acf7f6933608c4c00451e5bbc1c84ddf8b98fabc9244b13d2570c4e426c8d195dbd2f50129345821a7bf3eb16e7297bb54c40d341e5b39758d7fe59dfc9c242fb0a926e42af97ce6e65747c64e36cb30dc48aada48abd7512aa57f1b79120aac2291610471f825f3f412538b80e3f06ba6ef0e014e63939e99ab76292b97b84806b90316e101b7ddba4385ae2039e86367c6b40aac2aa2d591a330eed616eaee94f55fbfefea28428b37ca2728ba7316e5bea5b91872307e9edbaa5444a6285ec6f3a7ce67e0e5af6669b78a1e0412d52063bcc3af0c477625a883bd528b3e6902637474f43b46d8e66dc9e58a08a4a147facb05770687569847390758e1a3bcdac158ceac6033f3f45c28a611452248f3318c');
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
SELECT pg_catalog.setval('public.procrastinate_events_id_seq', 2, true);
--
-- Name: procrastinate_jobs_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--
SELECT pg_catalog.setval('public.procrastinate_jobs_id_seq', 1, true);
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
-- Name: operations_state_created_at_number_batch_id_idx; Type: INDEX; Schema: public; Owner: -
--
CREATE INDEX operations_state_created_at_number_batch_id_idx ON public.operations USING btree (state, created_at, number) INCLUDE (batch_id);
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
CREATE INDEX operations_twin_changed_at_idx ON public.operations USING btree (twin, changed_at);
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
-- Name: procrastinate_jobs_id_lock_idx_v1; Type: INDEX; Schema: public; Owner: -
--
CREATE INDEX procrastinate_jobs_id_lock_idx_v1 ON public.procrastinate_jobs USING btree (id, lock) WHERE (status = ANY (ARRAY['todo'::public.procrastinate_job_status, 'doing'::public.procrastinate_job_status]));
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
