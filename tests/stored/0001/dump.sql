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
INSERT INTO public.accepted_copy VALUES ('75520b97-697d-480a-b909-fd7e87c161db');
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
INSERT INTO public.audit_entries VALUES ('01a2e1db-b430-72a0-a5fd-7dfa6aaed459', '2027-01-04 18:00:01.840168+00', 'tool.pinned', NULL, NULL, NULL, '{"tools":["till.pay"]}', NULL, '\xa4714518f66f2d1f9b09749b7cf03527c88997ea499959640142500b2c013bc9', 1, '\x700970d936fa343908705c8b9ff656387123364aa9eafc4d0976cdf0605bfc51');
INSERT INTO public.audit_entries VALUES ('01a2e1db-b437-72c0-b5c4-c0290635f6a2', '2027-01-04 18:00:01.847176+00', 'policy.activated', NULL, NULL, NULL, '{"version":"e2aeb989b85b65f2","previous":null}', NULL, '\x24598db56e87e2c4510d99b3749f7a89e50c8108830e94be260cdfc7963aa269', 2, '\x29194ec1090bcc84c161ba6f4b7fa1779a64a70303434460ee070fbac05cd2d7');
INSERT INTO public.audit_entries VALUES ('01a2e1db-b478-7c80-abc6-e04d849ea475', '2027-01-04 18:00:01.9128+00', 'person.added', NULL, NULL, '585b91bf-ea59-47d2-8435-fd5c6b36acdd', '{"confirmed_by":null,"roles_added":["employee"],"roles_removed":[],"groups_changed":false,"password_set":true,"disabled":false}', '\x01585b91bfea5947d28435fd5c6b36acdd48c97bfb03ad320cd675f81cfdb88a767129d4d74f8c9b335916581fbd519db0c9aee6ca49b5706745f8c96baf1ce1d9d977769d9fe0f619f87732637c9c1025fddfe6bb', '\xdaaf781dd88cff2905747a60cb167d588294e3cb08c825429af02b3ac902bff2', 3, '\x12dad88d69cbdc6d82b955012b116289d421cb6ab99d4a94adbe9ceaf119efea');
INSERT INTO public.audit_entries VALUES ('01a2e1db-b496-7570-a3c0-27852b12261c', '2027-01-04 18:00:01.942348+00', 'person.added', NULL, NULL, '6229d4f3-00ee-4252-a265-fefa8b0ee4a2', '{"confirmed_by":null,"roles_added":["operator"],"roles_removed":[],"groups_changed":false,"password_set":true,"disabled":false}', '\x016229d4f300ee4252a265fefa8b0ee4a299cdee6a58aa21caef4356784b3f0e0232dbcdc085d6cd9b092c664b7b2403e0d30f6f77481e10b70521d52ee1e7b9e5151751d83dd68533eab75d61ef01618ab24e815a', '\x02c56c1be1422e1efaabfac79b78e68b56d3faa98a075067f060e4dbd85b7ca2', 4, '\x578248c8e77ee4653cb22af24e881202446a78ff3627968afded1b6876635756');
INSERT INTO public.audit_entries VALUES ('01a2e1db-b49a-71e8-b118-caf0be305fce', '2027-01-04 18:00:01.946122+00', 'collection.created', '585b91bf-ea59-47d2-8435-fd5c6b36acdd', NULL, NULL, '{"collection":"c25aa29a-20e8-43e1-9ccd-13551a9dd5f6"}', NULL, '\xd321d1d612b9aeea7548999034339cbeedb66572b2bf86cfa4b9a54cab885d48', 5, '\x4b2cfb94b609f0eb72eda66e80efb43de9db417ec6e54344af8d74466c4e0294');
INSERT INTO public.audit_entries VALUES ('01a2e1db-b61d-7b4c-a4c0-941c3eca9a9c', '2027-01-04 18:00:02.333723+00', 'documents.stored', '585b91bf-ea59-47d2-8435-fd5c6b36acdd', NULL, NULL, '{"collection":"c25aa29a-20e8-43e1-9ccd-13551a9dd5f6","documents":["e15d2399-1f57-4c49-88a3-3ec68b9cca7f"]}', NULL, '\x2ca0de997b6e2f20a8b1f3cc3ac053c65a7dac643ee3671a7302c0956e69516c', 6, '\x8308f6f54f9d17a29f5e5257e5cd4ee3aef9eca4edb15da47cd3432afc3c8c9b');
INSERT INTO public.audit_entries VALUES ('01a2e1db-b67f-71dc-becd-2f1500b43795', '2027-01-04 18:00:02.431119+00', 'operation.proposed', '585b91bf-ea59-47d2-8435-fd5c6b36acdd', 'a17f473d-2118-4e46-8bff-be71a5780eeb', '585b91bf-ea59-47d2-8435-fd5c6b36acdd', '{"number":1,"tool":"till.pay","state":"pending","revision":1,"model":"GigaChat-2-Max:stand-in","prompt":"32b36bdd0842","channel":"chat","digest":"e10e488bbc0d1eb26ce2c7851d9b918e07576e4c6884ab6a8f5eda7e2136ca35","policy_version":"e2aeb989b85b65f2","places":["requester","operator"],"thread":"3823063f-42ed-48ba-a8e1-9efcc6518c68"}', '\x01a17f473d21184e468bffbe71a5780eeb048fc05cf0bdc7ea53f0c9a3559ba764b5ee486ea7f8d4857d4f8a0f3e6e23bb0bc721fdc9c818fdfe3cb8d92d044f8005c4ad4a10bf88bb994145ee1398639364f0f52114318e09755241be41dce5f9851ecd1e062e6c6a4ccbb6bfd75707c423a70a60af6582d98c4387f86b1bd2bfd6b4e5ea7519300c309cd2b2065fed8575039e9163e0c94a2005af59a54feb32f60285335c02c76e0abe8c8b45e7aa5c3703386629c8bb67db987500888bc05bd762986c9c72b3b324bfdc3483ff75cf73dd8dfc08ababd8ea726f36c49bd3af030e56a1593aeab4882c1ae9c55cb74a6b1dd1f51742262240c318e87d4d1e438665178ae0ede2aa7ebbcb57ea69099f7d14b3e56c2ddc12d104a9c85aba000ec31d67f5e5b769f7201fab1c9467a16721d4bf45d5abd35b6feafeeb40ba60661ac29b182e37107f4bef574625480983afa156777035fe320f8d0e3dd25076222976a36afcb9f688e27d4bbffb7d0cecd2a57671203d8ffe8d449c7fb7369070acc883bc087f069b2de6ffaccf658a297d0e824302714ef92333879f54d5e30e7af2b67a558e055d176945559ca216b0a2149f93d968a297360da77133de763e0e56c48e636c6feaece1e47a3859180fd7902e76ffb78744fd7f73a2efd9e45cc6fe9d403e8f016685f6528b6f87d46f3b944cec2b8ff4fe27046cf9ce441bf9c09c4d748b5bcb5474050c0a685a9d7f2b6540c40f549c61a8349cc540bba09a33475eb081cb7fa7a1f277a16efe19465a0b099e06628e7043b7e0ca864e1974b07e81504dda6efa5ad5f4820a584e2fb66167d9f61b96878cb07345392ad01c2ae6016e', '\xf2570fc30a6ea2a74171b92901a8e106947e5b36346af56e49086dccfa4a09ef', 7, '\x113d9a693d1902f0cbe7861f9cf1999d664948bb2718a2bf11670dcd46df5c7b');
INSERT INTO public.audit_entries VALUES ('01a2e1db-b68d-7208-b0ce-f4f9c1a1cdcc', '2027-01-04 18:00:02.44513+00', 'operation.signed', '585b91bf-ea59-47d2-8435-fd5c6b36acdd', 'a17f473d-2118-4e46-8bff-be71a5780eeb', '585b91bf-ea59-47d2-8435-fd5c6b36acdd', '{"number":1,"tool":"till.pay","state":"pending","revision":1,"digest":"e10e488bbc0d1eb26ce2c7851d9b918e07576e4c6884ab6a8f5eda7e2136ca35","signature":"4311c6efe9023a1d02aa6534b6202dd445da2efc0f186dd9d38c77d58e37365c","place":"requester","on_behalf_of":null,"consents":[],"second_factor":false}', NULL, '\x5d17075d608af947daf65ba68ad853dafeb01a8f501221bf6fe0d9c5eecdaf55', 8, '\xa5796e5cf862e295258670db0417b9f5a7b8dcaf8143a9eae47860a3b01149d5');
INSERT INTO public.audit_entries VALUES ('01a2e1db-b691-7ac4-8aed-74e902b346bb', '2027-01-04 18:00:02.449689+00', 'operation.approved', '6229d4f3-00ee-4252-a265-fefa8b0ee4a2', 'a17f473d-2118-4e46-8bff-be71a5780eeb', '585b91bf-ea59-47d2-8435-fd5c6b36acdd', '{"number":1,"tool":"till.pay","state":"approved","revision":1,"digest":"e10e488bbc0d1eb26ce2c7851d9b918e07576e4c6884ab6a8f5eda7e2136ca35","signature":"81fd4a7c3ff7c3850418e3128971788394043128075f08a94a40ebbffded2c7d","place":"operator","on_behalf_of":null,"consents":[],"second_factor":false}', NULL, '\xc6efd6d4582c3e2cdc653e01e604ff2f7591a1f8b1f96b0928b86ec7abf34c7f', 9, '\x066c3fd03e946c312a29be43ea568086b56107e6736db9f356b6a20de1b38b5a');
INSERT INTO public.audit_entries VALUES ('01a2e1db-b6a4-7198-af6b-f6a536b81573', '2027-01-04 18:00:02.468102+00', 'operation.succeeded', NULL, 'a17f473d-2118-4e46-8bff-be71a5780eeb', '585b91bf-ea59-47d2-8435-fd5c6b36acdd', '{"number":1,"tool":"till.pay","state":"succeeded","revision":1,"evidence":"reply"}', '\x01a17f473d21184e468bffbe71a5780eebccafb61eec69a5b9f81a0100139cfe83ed1ff8283d11d431b8a245aefa8657333e8ab246d0c0acfd634dbafebf5945b2af5c853a79915d104bbe1134855681d024b57d0f744dd8a09c1c5cddf1292409d2a5a67f7a040b8b1546444c420f9db0b954679f737a7911859a68367e45eb7b80fb978ddbdb309cf1e9f8b5b8842ebeeb4be1bb11e9ff4b457cfde2b42332be8a67af969859', '\xe432ba7083ae0415a2a484ee2b9a9961c406e629586658b88a0825af3f2434a1', 11, '\xc69067f683a26a9c432dad186dfcfbc5df04bad2b827b7b18000e65c6dbd4965');
INSERT INTO public.audit_entries VALUES ('01a2e1db-b69c-7be8-a3c0-56f15a24c4c9', '2027-01-04 18:00:02.460762+00', 'operation.executing', NULL, 'a17f473d-2118-4e46-8bff-be71a5780eeb', '585b91bf-ea59-47d2-8435-fd5c6b36acdd', '{"number":1,"tool":"till.pay","state":"executing","revision":1,"digest":"e10e488bbc0d1eb26ce2c7851d9b918e07576e4c6884ab6a8f5eda7e2136ca35","process":"a00b6e00-9678-43d9-aa0c-07aec995a558"}', '\x01a17f473d21184e468bffbe71a5780eeb6794e61198de3d8adac72b0eda23310cdcb730a7e928b4152578dbca354beacecac0616e99a10068c051dffdd4cc7a98ac9ae2dca5a189cdaf4a3119007134755ed71e31882067e3d601', '\x8dfe3aa0c4f7db58b168f425454adb70ee2fa0f9510a72eb5dc7b11dd42f2371', 10, '\xfc34238cc703d9633b64a6a58be3824e55890fc64599279536f6d842c9dd9e7b');
INSERT INTO public.audit_entries VALUES ('01a2e1db-b6c6-7320-9a10-49c8c7ea6859', '2027-01-04 18:00:02.5022+00', 'operation.proposed', '585b91bf-ea59-47d2-8435-fd5c6b36acdd', '1c9b2a4c-1647-4a4c-8034-70db630ba346', '585b91bf-ea59-47d2-8435-fd5c6b36acdd', '{"number":2,"tool":"till.pay","state":"pending","revision":1,"model":"GigaChat-2-Max:stand-in","prompt":"32b36bdd0842","channel":"chat","digest":"9ec38bae7c219005c16715b543aac8acdfd67f42129127856e7665f01cd771e0","policy_version":"e2aeb989b85b65f2","places":["requester","operator"],"thread":"3823063f-42ed-48ba-a8e1-9efcc6518c68"}', '\x011c9b2a4c16474a4c803470db630ba3465406ccc2b26bd7fad1f48ac7e098cd3a2a2bb3d320d90f123ffcdc6805d41de5278bc528ff2be041e0f9ab6e268d688aa9bbc87a9a5c02b019048bcd428c117b0b005f625baa60c6d05fe95058f0ffa4aa5fa9218bfcea42545b5670524770e1b14cb07da8b6e9877b8b644b71c206c90df4dcc6d0f03112a4cae86401f4e1a06e3a8ac6c8adf467ac16139d1e2de316c331a9d7d7260b39f486710efc553ef413cd94badd866abf590691e64ac26afa51de6563fd8429c4fed64b49e2c54b3ab56638a1368bd05789bef57e58692fdd28429194f796914c1b02a339fa647534e4d7e234f1600273c6437be8abd2cb9bdf3de0e0f7fd24bb125fb71497afe07d47b1138fc03d284f314a5e9e09fcb92476872aa0d7e61c217e757995c0c728e3a565e57fda0f65bcb968804ffe0ccb35c0ad1e590bdbd6fc38fadec9f498bc7cc71183aa27b2c542de1140236dfe47ced0f79a71c8e9c444efd6585046e60f747c4203d316ca9f8092eacd1148a227e375ffcf2ab45d2dfbbb20cefeb8424c32c1b00a9e5ba22b7f17446ba526848aa24e8d4ea982c31532da43381824627d6cdeca401abaf3a5fe461649b525a8d4bba0ec1ff14d26cb472e0c6c16b38a2840b8c5f0a1d940b7bc519253c18aa2f1dc05a14b60bb8e2a2e54305367dca24fa602b4223ac7a334cce1f16f3d7dfb310836ef6a73c635ffbe574309045f2aeb803b6ac1950d91fc49be25e3134775210d7763f14a34100849fb94a99e115e812ec735f9d11728a5686c2f1b8557d780d4cb6d8db0a3d817a05ff20d85ebb6399d3cf61926efb775be3af60ef29c51a374ebbce99977a2425992b83fc8690d52e58d', '\xae2ef000ec2b22694857058c573eaeb572d52ffe754045fa6680fcec04b6e265', 12, '\x6ea9c0cb467efdee57b453fa288d5e5430bb89ac5b93aa59b8b890a585f1a90b');
INSERT INTO public.audit_entries VALUES ('01a2e1db-b6ce-7f3c-8939-075fb41dc20f', '2027-01-04 18:00:02.510975+00', 'operation.signed', '585b91bf-ea59-47d2-8435-fd5c6b36acdd', '1c9b2a4c-1647-4a4c-8034-70db630ba346', '585b91bf-ea59-47d2-8435-fd5c6b36acdd', '{"number":2,"tool":"till.pay","state":"pending","revision":1,"digest":"9ec38bae7c219005c16715b543aac8acdfd67f42129127856e7665f01cd771e0","signature":"c3de3eb926a5d891eec6b7a1a66f89b29d0c3488d8b7f377e99094e69909db61","place":"requester","on_behalf_of":null,"consents":[],"second_factor":false}', NULL, '\x72efadf813e4adfa60204550d0a2ec8486f416a6370241b865cb2f69ff95f542', 13, '\x261105edb9fac3b9251e6d5d3ffc2f3c1f57cf771fe4a88f4b0de136c686b0fa');
--
-- Data for Name: audit_head; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.audit_head VALUES (true, 13, '\x261105edb9fac3b9251e6d5d3ffc2f3c1f57cf771fe4a88f4b0de136c686b0fa', '\xa943b136c081878b01ed34ca5f0a276c521e4226ef1b5edce0942e8205735969');
--
-- Data for Name: checkpoint_blobs; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.checkpoint_blobs VALUES ('3823063f-42ed-48ba-a8e1-9efcc6518c68', '', 'sealed', '1f20868a-a02c-6a0a-8001-cf8ff1f95093', 'sealed', '\x013823063f42ed48baa8e19efcc6518c6854086b6d1d4215bec74627f2506fe031fd1d2ad4f46b7f2c118eec1682b4fdefbbbe97d9270aa4e7b746c4756ba5e8accc6bf8db06dd4742eee424fda01545a577d97c7e0935d4721b0879f22ca0d09e3442a3b5a1b10f5bd90c4651aa5117b332414f1b9bec7a36daad38508b4609780249c58147902a9d52b6a131b1692a508bcd278c98abd6d30a87e7e0807c4c0332bf2617d19a90799cf5dc402b5e9792f5948a9edee7b74c5945c385af6390c3f97bad6281196ebbf057c8dd5545580666c88514378223a35b111855b0e1b469367218ff20a9015a78d709c6c633abc67e3b5cf3d584446d24133dd04865bec732b9b357f1711bc9b56dc3182073f96a7d449a596e29d543889e715ef4e878045877c7722a509757efc894ca5c75149a04792ab3e4a1966b428fc5b57bf3c2f8eddac15e05337119ce066059e0011d66acadf5a01ebbe83a4483ef6b2a44b3598ffa8a8ffa3e4fedd5eaabaaf8b9fd9e921a57009cc9c574598b8cd70b623de3d19c656548ce075d9806379b92a7b5a6eb5bec1d87e3f0592a11ac86a51271b7d4666b1cc826177c909b17a66a72d2e12973618051b9ea378162278b098f4bff1014133be782440d63942640b7ad30270e6170c484d8d5597d4401198687b5e1b7eaa30c8c7ed90dfe87e45d57f00053cf54225b448ac5780a182fa84fed377208054da388e5cec9d60dd4283c34642d6af8cbf44fc7d4e38e44a8d92c4b7dc3dde040bfd42f30cfffbfb2b71a07155bbaa8c0b8e856d3164fd938317faf27fdc93d58d742cc7f386c3a1f27dab08b90362e30191f70e0a10806a0f1b4019cbac9c5708be0d46e863ffbea6a7188e7c3c524d7665317466b300c0c76b6ce791c2e72f3df4c747e789f20e028ac0e466e2cd5fa05d940c6a13cb3a1b7728459ec54149e19d2b039c8e4e92950e2a50a005bc9f6162d6c4c397c8fbd2cb1b33ab920b2a782379ea59865006cdd6df46e41a7c1159bea7faf87a18b14aa29cdecf5acc8232766197ff3173ba3a094a0f9e0d61cda7dfb7439c5df1e06c3d7a06caa96eb869a3f6742beb471bd5df81d74bca0a3591d5b2e8c6683d8be9a9a2896943b599ff59c874b8c4db4b72124b39bd199f4974980660e9b128fcca8bee7e36cf9244468a19f1a1ef6282b53c527e6a4919eb3a5605f0c16528168');
INSERT INTO public.checkpoint_blobs VALUES ('3823063f-42ed-48ba-a8e1-9efcc6518c68', '', 'sealed', '1f20868a-a11e-6658-8003-e307f7388afc', 'sealed', '\x013823063f42ed48baa8e19efcc6518c6801aa46bb7e53f8c50e38c785ca3bd5cb41ab8a82aa87100295c079ebe9d5c11e4a3b253450a99fb36f9ed7d0d911dbf4ccc7013abae3752d8fa3a748d806c0805025ba9b269c854b568e6262c00cc0d1cc8a640d6b86d78021da3d3a8a3f30d5d99028d6c4259863980935202769580c818441af9dd91d685f612b6f906e9c536266e240c694e3dd9a74f0ecdc30979555efde635724dec95a5233a0585df470f817dd7461197bd2f71a0c19ee6de991a75626409d4fc504133e66d99a472b9d25e12bd8158d4bf25bf22bb62c37897073ce05725b00882fa97a77279dc0ac8b853c6f51705920918bd250dd141aacf89ea0577188d646766c843af4334134a7e64cb7b639b5765e6123e7ff619ca5d03de609205eef5c95ffe57af477113543489385a9b907d166b14dfc8ec611a1e479590fd4bb4b0a24c1760a55713f504c605ea799eb7dd2f80bddb2e1f984ed1e0be69a8830e8b7e47375816ca2113dee5f685c6e1014e7081758aba4265c482596adcf305028edd271a401792607d427d28a38133e934907f0dddc3498243fbb2c148e7bc88efccbd43ce6d2fa8f5fdcab913c539653fdaa4b0ec27d73d4d02c4f60956cd09cf96de12b636633e46c129f1deaec48d3794739dd22a1423eab64318302d686ff80a37261ea99e3ec00db6af21ea7fbaeca215fb751bb72f6dac18e3bf3d3ecb7a4578f5ecacabe43f0831edb4e7e06a250960af9e046dd2720fc2157cae6f0d3ee1ceab689893ed3b5fb22beb387f3f411a7284f47bbfe95fc581792a9cd0e7c6bd5dccb84313dd76564233318094e867f97cc10c292b16e9629b9fa89b0e4c6364aaf30965c1d677586cac44f1bc448a2b7d2625642a43374e5f499943d01f2bf6fa545350bdf6db1d81fba1387999f9aa2a58b851b83e15ccadcdf1188bb687b2be31478e14de999ea8dd82ad781d5c2f4682ff6d2f115ce76d6fd608b8f24915c32e962d957c7395c58b48f7a61f13341c74428f08d2a740c2fc5bd0b83b4de582365927dcb86c89e850bf3002aa2076221a0d5545dad050affa1ae12222efe65d0d3ec9627b7cda725a238c375c4507addd7fd61ef667105dcd443387a597d2f1163537c833aaeb854d1a834802c4b4e3d539a186637bf5ebe671cc8774e23c35ce1e6e31ed9f8492402b599a4b57ac05f866770f756327378ef777654cb6628cd13cc21de188f033c0ee41fa15858480b481b273df2212512be2cf4d9b54105eea61f749d8b75286955dd89cc11be639781da7b8fe69a9b27c2b99edd5dcb3f0453018c3e636e5851f6a0261bb6ea47beda201c3621f524622d7fb57c6b059e9e1b543d0347f9560dd99413e81738759246df5e84fe312dc16e05dafeb5d9213793d5b2e0b693e46ac80cc13ceba0d9d4b45a1036dc734960d98a8f7166bc533fa704176fe6b03ebd108314c0a05c3b7245be914313496d9b1db91a86af24ac6d68bdb74c4d330adf23ef837944fa92cf66c95f1dd8533fbc4fb547b5a86f26f8db194a2a491dd967fdd2a73a8c8e934d4dbc7dd2c08b2157a9df0e430b18a69a5ddcc1526759a6d78791ad93d19dab08fbbd8f494ec58f48fe5a836f0fabcdd64b00460006be56c19b010639a1e36cd938068285d2d99ef89d1f06f1b676f21e63');
INSERT INTO public.checkpoint_blobs VALUES ('3823063f-42ed-48ba-a8e1-9efcc6518c68', '', 'sealed', '1f20868a-a13e-6f87-8006-8f4dce834372', 'sealed', '\x013823063f42ed48baa8e19efcc6518c68bd77b18c4d6f899f82cadd7c5db7541cc7115e85ec47306214f9aa9f624b668d48c5b8f305b45f8e2dd01822fbaf1dbfb0e1be4fe6b872b346e3c86b6d3ae4e60e0f5e251745424ab3a2e8e4d6f25f1ac090f54254311700a9e954be074d68180be8fe3e7b312d97b302302299f61e07ad8b60e05b26ae6734a46523f90d899e3ee16bbd03f06685cde17115be6063c28667060199ffe3d21c6d5870d18ba45201e887fab2a9ddcb6306476607433f2b10f4eb95dec8a732b6999c1b4a27a153397f269eccc96bd255a6f6a8579a0562a04642f1305b294438f8214eef94f43be1e9c127ae454e93e0abdd1efbf229ed28f978676036178013496301c725991d5a472e88aa468dee6f644bd5cac1239c88ac30a1492453e3efb938a4bcad7540e34e73da84f5242efbc054a6158aa4e986b6938dc03d3ffd84ba2ad3e02f0077bb0a971cf56cb7a12a8b2eb702790579325026dc16d33a4426f1c988b7ff0ca468479c9213cdf6a32bf2b4205e3ac90e0cf84fba0d5d325f33cf2f697b0c599d30c16d8b27600b18c853864d704089d258d102458ee69aadfb31d3fe6fce84b504eaf555121b9bc97dbe71568900f4eb1c010d3198e052dcaac89dae363959ef8deee040617f1631dcd11c2b7809686ec44cb46b42c4a54c8c9579f8dd8b8f084c655ed8729911b61393f2907ac774088aabb7863cdb4bd606dfb2b9bb704b545bfc8b7bc3abcb1ffd8223bdd3c8d51b98ddc6dbb08cc50976d3a99a6eab6871f283fcc7cf7f6bc7ca874066c44de63c61836da9cfa4fa85e453fd5c14b31b173d78d03783638cd5b788510c0ccd905883789a1e76882ade22b0ebc95e851956e4bac35b4f2cfda52569bddc9edf8f65365903ec229606f79a223b6e594b5f52b6a167157ec4bae4d095b5d939ee34fa0ac5bb294a3b01b1bfd93e6d7ea230df5533fcd010e0206863aadeed4cd0ddb03a66312cf5f5badedd45049fd2ef01033e6b7ee049f75f154e92ba892038cdb299078c1f5fa1d75808eafff2d88ccc4e05067981ec193500b6e10c1678c772e1dfaf018d7e1e7b055ebefa5dfecbf12438708386e6a125371d05ac819bd312a9b9500ea2e30c0e08b9941c25f90454ce4de8a81ae512dfca19efa4662dd4e3c28c4feab3e3effa926916907637aa0dfd24666a8d02ce33bf3401127f5db36476ff05cf0abb8f06ded1466118a39ab6fe6dd22a6b1b1cab88e40fa157da30d6b9934a9f7c34597b4256cf72f807d84f1aab13662d84a54499846a9ddeb18c6900309c50ea78b592f3cd281d1a5bb4ed40093758f3a90f47e453bd7a66fdcb5742aea4bbcd0fe4d1a70c3058dbfaa54f306e3c53d3eea393a7b5d540f73297432b3a92f3cb190b882571b4082c4be200e0318a8661dab5fccdd562a11d308de89d93063a26efd794ebe44969b36078c2b5cbb01b988569509a5b381cfd97974b445aab410eb94180e82f347bc368c9da775e3bc232b95ffb43ce2a3fc92c6614d6e7f27f42138e2c36e19e71be3127ccc4dae4a03213d87507fdbbdca576ff067c211e3d356146968047c6185faa75e6966715302f10e20ed25f4c42a93af96ba7e4b55e1d37be4881207d01f09d37696c7588969eaa07b43165432dbe193332dab764fcc7092b3d81fd991f6e2e15d7d04892ccad390d070658ee6650270bb5a35c906cdc2c4b47598f1e88173fb239b88941e5665a886febce1f1a67a3c59a0784b8a8a786a83b389a673f8e212be61348b3210524959b857f682b5ea510858835fc6fb97d2b60a33705f855651e4b0257d9616318682a4e52e86075468aba77d95cd840ea632a6cdb6e6ac9187e3e15f003f8acbccf82a11bd1ec3ad523f9edc8db47b812f906e4a3122c20f1175bcebd1b351113e7580a46ddbc0dbfebec6d662becfefef9b8');
--
-- Data for Name: checkpoint_pruning; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.checkpoint_pruning VALUES (true, '1970-01-01 00:00:00+00', '00000000-0000-0000-0000-000000000000');
--
-- Data for Name: checkpoint_writes; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.checkpoint_writes VALUES ('3823063f-42ed-48ba-a8e1-9efcc6518c68', '', '1f20868a-a02c-6a0a-8001-cf8ff1f95093', '5101fcac-4836-848b-9d7a-d66ed5d37771', -3, '__interrupt__', 'sealed', '\x013823063f42ed48baa8e19efcc6518c68bea52f3cca369b3ed0fc1ef7e17e4ca5d18fb9277af100613e72086f028adffb2216cf49efa0e923aef6f913d801753f5b0a8006ea0a19cd2a51c67cba952cd9f36e7d9aa97a6d456f0724364bbe34924f21cd17dae8a7237a2460f2d36d8c493e8b4ede889d59838743f5529662f9bc3702c410004b8a799737cf50c67b50efbc81f924124b76513806c450edac7bf4ef418b5cd6e5f92afbdd84c44c5d30e1729de12663f384c7e51985b519723e2ec284adfa554fe406f971f43e981bc29df1d56ffc82fb340c05e14c41a4bcf1fb66cb47a60bcad2ebb2574349b4c203e4e40b761ce22b833c5b64185d810d0c2c5406c80672e5578a24fb193e0ae054f1746dbdd9d0587b17e824fbe1ab116490395c0e4fdb25c6e1410c106490c62e05aa667b9d76', '~__pregel_push, 0000000000, 0000000000');
INSERT INTO public.checkpoint_writes VALUES ('3823063f-42ed-48ba-a8e1-9efcc6518c68', '', '1f20868a-a13e-6f87-8006-8f4dce834372', '2614a72e-e900-a03e-05d6-08cd9b888625', -3, '__interrupt__', 'sealed', '\x013823063f42ed48baa8e19efcc6518c68714aab6e589bbfb3a43f40601bf6f06ea7d4ece178aabe1a972b42dbc7834b5654fb176a8eba0a7ff840ce4c1497446fac565df86c2713480c7c0694c6ce3ab7e3938563de13a60878e2c9cfcbb4a6f47899a94913f681d8964aa699c2ad9a2f168946288a7dae73d1aa869a6b51097c942c92901395a3f4479fc4f86ce4182f108281904c224c3e2a2e42427cb2c984b269c1857b26d22a12db6dfb937d04133da7e765fb4796bb7e14cd84bce65bde8752c576efce7518d6d7ee682d00f77852f7018b1037736172c3fa5c444b77013b813dafb44462b37f75d1603c495da510442fcf4ba95819727a75a0fb2e70f2b81f975910f17281ddaae5e3a81d6a19793882d611ac0a9a98a54f02d1f27a4c3d3843ac7cc0', '~__pregel_push, 0000000000, 0000000000');
--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.checkpoints VALUES ('3823063f-42ed-48ba-a8e1-9efcc6518c68', '', '1f20868a-a02c-6a0a-8001-cf8ff1f95093', NULL, NULL, '{"v": 4, "id": "1f20868a-a02c-6a0a-8001-cf8ff1f95093", "channel_versions": {"sealed": "1f20868a-a02c-6a0a-8001-cf8ff1f95093"}}', '{"source": "loop", "parents": {}}');
INSERT INTO public.checkpoints VALUES ('3823063f-42ed-48ba-a8e1-9efcc6518c68', '', '1f20868a-a11e-6658-8003-e307f7388afc', '1f20868a-a02c-6a0a-8001-cf8ff1f95093', NULL, '{"v": 4, "id": "1f20868a-a11e-6658-8003-e307f7388afc", "channel_versions": {"sealed": "1f20868a-a11e-6658-8003-e307f7388afc"}}', '{"source": "loop", "parents": {}}');
INSERT INTO public.checkpoints VALUES ('3823063f-42ed-48ba-a8e1-9efcc6518c68', '', '1f20868a-a13e-6f87-8006-8f4dce834372', '1f20868a-a11e-6658-8003-e307f7388afc', NULL, '{"v": 4, "id": "1f20868a-a13e-6f87-8006-8f4dce834372", "channel_versions": {"sealed": "1f20868a-a13e-6f87-8006-8f4dce834372"}}', '{"source": "loop", "parents": {}}');
--
-- Data for Name: collections; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.collections VALUES ('c25aa29a-20e8-43e1-9ccd-13551a9dd5f6', '585b91bf-ea59-47d2-8435-fd5c6b36acdd', '\xf686f89da8fc851ac2e3c7450e78a0fc3dc910024956e25927083ecdd9f984f4', '\x01c25aa29a20e843e19ccd13551a9dd5f6c829291676c42b87f8a77893556ee190cce5643cc4cd7dc68396ce62f3560b39d8574969b95d19cba1f9e25670766d7c100543484b51d9ab81c80fc68f6728715e24a767a08b6fdffeb93100ae7c76c7063d9f900fdc78f1842a4fcfc5c65682398c4efda1890878bb6fe6316dd6ebbc59000e593e2885c869831604b62e419930736b843dece695e66c3f8ea8f62aa5de5f1397156c');
--
-- Data for Name: credentials; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: data_keys; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.data_keys VALUES ('00000000-0000-0000-0000-000000000000', 'root', NULL, 'd0f8caa3a60a', '\x4ebe9120d7eab41ce97b338bdbbc55a4a12e65b64b15c2eaee16a2f872fc1261dc63d67957fdd27ca840d49c8168f17d98c24415db289efaafe1b746');
INSERT INTO public.data_keys VALUES ('585b91bf-ea59-47d2-8435-fd5c6b36acdd', 'person', '585b91bf-ea59-47d2-8435-fd5c6b36acdd', 'd0f8caa3a60a', '\x4d662897b1aec81ef9b4e656dcdeb9a5d7d554a9e9edac1cdc3bcb9d3b8c5fa7a6279d5d7c0fd672f708ac9630d839aae59e6a70fb2f2b8fc5ba0bd4');
INSERT INTO public.data_keys VALUES ('6229d4f3-00ee-4252-a265-fefa8b0ee4a2', 'person', '6229d4f3-00ee-4252-a265-fefa8b0ee4a2', 'd0f8caa3a60a', '\xa65191efc73dbe687be810a96723ecaeec282ab86036dc907fd1fdf68a03e5950f2d3b96394cca44e9a3509acbe587a15e204e2d1e0132bd6ad400e5');
INSERT INTO public.data_keys VALUES ('c25aa29a-20e8-43e1-9ccd-13551a9dd5f6', 'collection', '585b91bf-ea59-47d2-8435-fd5c6b36acdd', 'd0f8caa3a60a', '\x8f3067081359bb78e395d5b355680f2dc1c7ebf04f7d1ec9f4b06e831c4361b87c9a48bf5c3ff5f9088d6ab4a19e191c4f7040eb9b77b21b9c82c6f0');
INSERT INTO public.data_keys VALUES ('e15d2399-1f57-4c49-88a3-3ec68b9cca7f', 'document', '585b91bf-ea59-47d2-8435-fd5c6b36acdd', 'd0f8caa3a60a', '\xfe99f3c1234aea81f7d6c28b64cb046d2911a4e6ee9b56408dad64a6bd6fcaaf259d13dba29cec079b392ee28f76c38c9e13c4b80605c221b348d737');
INSERT INTO public.data_keys VALUES ('8d02c952-8f15-5a86-8aa6-0c585ddfeccf', 'memory', '585b91bf-ea59-47d2-8435-fd5c6b36acdd', 'd0f8caa3a60a', '\x2ad412a060deb8aaf5540688b9fd54a3df7e3d277067929876558503a0b668296a59d65085f2a9023b233ebaf34baf9178856257b042e4525d763be1');
INSERT INTO public.data_keys VALUES ('3823063f-42ed-48ba-a8e1-9efcc6518c68', 'thread', '585b91bf-ea59-47d2-8435-fd5c6b36acdd', 'd0f8caa3a60a', '\x0208d13350bfd902ce38e720672552f666f41dd510674bcfab452884684d4e64cc225b4b136014f54b1dac8c00b3c2e4e68b9829d757dde9eb3eb33b');
INSERT INTO public.data_keys VALUES ('a17f473d-2118-4e46-8bff-be71a5780eeb', 'operation', '585b91bf-ea59-47d2-8435-fd5c6b36acdd', 'd0f8caa3a60a', '\xae7143212fb1640b3bd3dbc440a2f10dc7bc7a9b153ac504fdfc4ec9c17e9836893d8ce13f467127b30c3f930a8227ebda013c08f2d80ed4a6aa56f7');
INSERT INTO public.data_keys VALUES ('1c9b2a4c-1647-4a4c-8034-70db630ba346', 'operation', '585b91bf-ea59-47d2-8435-fd5c6b36acdd', 'd0f8caa3a60a', '\x04ee14cf43604fbfd5e137dfea9d37963fb96cf67038ca26881b1369705abaf87939a12712fa998ea574c5a93279cf172ce06512fcdae3a6f834fecd');
--
-- Data for Name: decisions; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.decisions VALUES ('a17f473d-2118-4e46-8bff-be71a5780eeb', '585b91bf-ea59-47d2-8435-fd5c6b36acdd', 'approve', '2027-01-04 18:00:02.444972+00', '\x4311c6efe9023a1d02aa6534b6202dd445da2efc0f186dd9d38c77d58e37365c', '\x01a17f473d21184e468bffbe71a5780eebab7e0445c1ce4eeb9a9c6312d2504714f5c4a921392fe36377550843d9e41e43d73f4b2b87d613d36e3e5e8e8a3f487bf245e68abf8e85dea8540a1fc3048a7626a33752f04b18ad179b4dc42a2ab462f12b2c4361f8591584b00fd60a5e988c560638beec2d9169f57b827ed0e406aa3190ba47a3ea54f9aad4136185d2a4d46e99704a4af2678187a9695714457a79936ccec6b1ebf7be1ab2448e9805f3c75449baf494784fd02032a1ad06a068d19757d78194b4015dfb83174dcb43a2abc107c62d3b0f58135c35a2cfae7cb37a293ac751d578cb5014ad6c11c93a12fb93123625fb0323706dd1130b5e2c64936ed579573c4caab7e5f8c4f0c93eca2990a4c9044d4fb4dc7acedd451037408b78c6c8e30e6fb7f7c234ff34bf778067dede3c1df8345003e4553174f61a5f16b563434821180b5c0a489f5adbc7567da2614ab901bbc00bd7910993c3fd240c3de4f34c1e434838e14dce6afe911a987a1578f5cdc13c0e979b606489a4744310ff61554c7fa8da1a28c152fc77638d932b0d353e9a48bca9662da4244b5c');
INSERT INTO public.decisions VALUES ('a17f473d-2118-4e46-8bff-be71a5780eeb', '6229d4f3-00ee-4252-a265-fefa8b0ee4a2', 'approve', '2027-01-04 18:00:02.449548+00', '\x81fd4a7c3ff7c3850418e3128971788394043128075f08a94a40ebbffded2c7d', '\x01a17f473d21184e468bffbe71a5780eeb8eab57fb2dca19d04ba27f8c53e3380b4855662fbe65de9a9fd2bf57e9d94d4c76e71d83124afc47e360e4ee4d109418b69e4bbbf3edce92d9760ec0827dc1a5d5e96213b0a5b58f7e53c1ee2b130c16f35716800522b437a6d7bb101306f39585219f8eccddb4dbb6338d08cb94b54d3a672016e298ead55a995da2ee3449d0f85ed02f84f6f2d66e53189f205da8c75b26405c13c6e59b8936c7ed2e359578b6fbc284b434e8d02423761f1892175eae4ee5b8290b6fbe38fc5afbb20b4dcd473bf52065f5e97104ef8bb6fa9e0d1f71492c4e4c341bb67218b0ae169e52df120c4f95810f098e09a31785229284114be8167767f6ee1595171bf3a6503b100d948ede9ac281d484b2f051956717baa49707b610ca3c476693c5a7917a8b90232c09d9742faf3b9d2d6c2c85b5cecb69412b7dd528b4260ccfa89eac618d58a4b36e48a4b4cf59c04f63cb43a520ffc531cc0486e39f8f4ed7c35c38d8abf40c4ad36b3c057c9a606cf8c24242e2cdbd7d9ccbc7185d9cfaeb5ee6f1b6fb26ff5a0cf67c6d724165296782854f');
INSERT INTO public.decisions VALUES ('1c9b2a4c-1647-4a4c-8034-70db630ba346', '585b91bf-ea59-47d2-8435-fd5c6b36acdd', 'approve', '2126-12-11 18:00:02.510809+00', '\xc3de3eb926a5d891eec6b7a1a66f89b29d0c3488d8b7f377e99094e69909db61', '\x011c9b2a4c16474a4c803470db630ba3468a4c36a9449dee096a23b91d4fcb211a77d17eb87526a7b7056736c91477990a31f5ca6b705057f0a3fd1ce128182e7e662446e02945d84e47ddda2ad2eb2ccc8d1a91afbd92d0e35a7ec53ef128454d96e6138cdf49901acf540c6f698ca360a3ad1d10c09432a68a4ba3f0d10bf143752fdbc3e0bd9548d906ac9d2216a72255c989ed46b8a6304973dc5375583b4a76bf2a5f0d75a840e19c2a08be4416b3fccd2a9903077a2cf677bab4e213572d334f66ab482837a0b6f98cf9853cdabe1268883af2c24183a7f8dd583bbd83e4da5956d8aae641b1d59b6ab7f12387f6dff19dce7d4949a30e8788bf16de51b2d3cfed5f3d895ac2fae67e05c5a7e40d31412857e073412961d5d3787be0fc621598dff81e909efbe062e4186eb415e3e602c40eeab61d534e995d7af5f83ec23190da6e19d5779f3f5bb631a6c3d941e687c1c06269af63ee93cae76772c4011b1b58bf77074ad7e0cb5518eeaecf8155a64d6ff7dc724eefc992d407c5a1c4c3fda16390eb53a948da54bb21b638e6bf9f25b1b0fbd2d28359d100c57716');
--
-- Data for Name: delegations; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: document_files; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.document_files VALUES ('e15d2399-1f57-4c49-88a3-3ec68b9cca7f', '\x01e15d23991f574c4988a33ec68b9cca7fc55a9b9e8e73e08f57bddd4c28994fbc00ed328ca30e1db44ecf127b2406be53b0075cb085836dba1dc87f9db330f944609ccc0bf9442bc925117b1e5a85149d66f7b2b205b1c292aa1e8e8064ee43c4995bf07215c778174a55c5434ad8c15a01242f0bd62ad02e83ef71159ea2b05fc966d04be723b36474e87557537ab0d953');
--
-- Data for Name: documents; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.documents VALUES ('e15d2399-1f57-4c49-88a3-3ec68b9cca7f', 'c25aa29a-20e8-43e1-9ccd-13551a9dd5f6', '\xa61747e8deaf2a76b4527cb470c04ab090bde74e338c70e44f45b291f19dae61', '\x01e15d23991f574c4988a33ec68b9cca7fece3c54d7cc86119c54e8f5e7ef229459953e35e108d2cad0b2797e0055a97186583663965dfc3954322261b1d43e07eeaddf119ea8c4f03e3294c16b7723c68d5191a5fbed5d0c63d321da4268e024f093dd1da70999ed38bdd670496eb705ddd711ad5d27b435a50b14e393b22675cba470b78c204891f2b2f8aea8f8a97bff496e7b7c9890917464d7da74883b77fd0b57d5b3f114f882c559e4226424840dae14c44c6055d2bbbd2fb467234a92aed3184b897faf4a285d532de99dbe839e746bc789ed447fae5748b32bebf39cbe16271d08fb6bfb86b9a193e849f419d2a65ead6b4ebbd03830cfabf99f900c03c13407818e01a5d43c691433327', '\x01e15d23991f574c4988a33ec68b9cca7f4c5eddfd23aef4d4d2a16e1560086a5cddea1e5ca4c6c91a9c65fbb5e12daa0df4310d6d2ca5a679a694756c834b6c5a5367c4b6ec85454bc3ae0c7530bb03f555667c5c18a1b538e67e1b138ede044b8b1df7fdcb9d8c84a81cdf249e80e287e8ea2c2f7b48b6a9ef05682d888af10dbf2826371b99a14210b59f79fda6209fd974a2eb2720c93098518fae26a66894eb5d4f24e12db6952ab56eb43c3674a0f64ed98e', '\x01e15d23991f574c4988a33ec68b9cca7fed77a2222e712533b72a6fcd366aec6e7df92ba950bcf6b9c58c7cb5116a206de0f377753ad4552a743e72f81587d2456e8216a3c1ceaa50161cb1829eb804efbf71dfce6f923168690b70701fd7d6e73d49464f94c90b5608381e8ed79ada2e7588434c5d5854e988aaf9c54ee0d722c2ca9d8e8fb8926995cd4d458c5e8ae8a8122d57524368522b0e8cf24bebcfabf187cdc3cb2b43a802cb1e342195ce672f7a124c98d8fa41aeb7855702f6f435d0e53e4611c68a2ee730c49a852a73fdd57ee7aaac13715c32ff1dafc50dc8b88c59ab8276ce59435ebe02863a45700f1cc3bd850c3fc20ebea675968994a688915a7f245ae7f40c9fa40b528f71cdb58388d43246ec89a88862f71836300cf1d4e153fa376fd9724e8816c004ff18cb81d1f27ae8bad30465e06cca3c5d998c0d9eff8768834a13c434985f66eed23c684b7b577972da94e97ddb65f9724717d3084f76275df43c34693b2c31ebcc10305b9c89d31b62b2ae28ff6186e21d05e727ca201715882ac324f79f4ae0f66fd4e2fda847861f242951d6d197c455f3e08ad7e6e05cdfc3574a05c41da6b92543f045e6ca407bb35e6e9a70a769bf7633dd9bcd8c0ae7c95b5268b0a0543434fbeb8f5d697885e6427363c3d5f64d1cba62430e6811d44c112fad725bdfc92dafad34f93594ecb017b9aa1037116225629c118464a7dd58007b31b986c95e347d0994d30930715b761f8f56bad6b9219cc4abcb1e9f67daeea2539ac477a40570dc98f873a0d25221987ae7ff8b8107e3668cc7d46a1dd2d69654db028c2d64ab56b1293dc20e14e754f9df85b8ab844085b27170336476a927230fa66d8e9881c59efc2eb6c864d0ef8cbcf21b111d7bfb02fb2c68ddccd9ddd0989a9b5f1c8eaec106e49bda86d23170d19d0d95d07bee012655fc879d47b6bb683f6512f0a74b8cf1cd8bac886c7c231bc652a9db4abad98e945306b3b54526224c2722192864f31ec950a91321f7e3cba9d506581df88d32c5ff45a0bc603b05c73612f196177ec29216ab34eb5f3913f5142c8db4e759cc82961a443c516c5fb869cfb2db718e58abb99b45fe18bc1ac10c9502477e09e0e3a994256875353eaec6f25c01a10d9ff32d5c1d8a80973ec652a0d36b1751304fd66502c31a341cfa5fb1ee2af1b7371ade218723483e241094e45b394726b2d3d57f8bd992b13cef1d8af7b76c90e0956c645c7757bc577b470c4c5c633c876b8bc5cac7e670c6bcf4824e4cbebf8180685e830306ffef33da00199307301e68dae03da77a74d359a3d77493b9ec8ae79c7f8a3bb225699ecb27d7f19c38c5befe5eeabb1c5b5ddcb76bef44396a20a6a0677c9f8d1b5c247489036847a86d222d9d1ad254b207951b31da1af034f66ee9d386ac434f6cc903e332248cb6c3e03ac17d213a422db8d164a1cf2edb12f14e93c72bfafca576201620a602d7ecd348582a92d0dfb8', 'Embeddings', '2027-01-04 18:01:02.401821+00');
--
-- Data for Name: enclosures; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: erasures; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.events VALUES ('3823063f-42ed-48ba-a8e1-9efcc6518c68', 1, 'ec9beb15-dd28-4770-86a6-a2cd9e15f839', '703708b0-664a-4fb9-962d-21bb3f3a7a99', 'run', '\x013823063f42ed48baa8e19efcc6518c68f54dcc503d4146cc5f691bea13cd15f06e98608e0895c2ef949af2b33eb6a4bca0beec2564864128247897a9c5f7ceb49dfdf89992574a67bc2dca72c09960c8bc394884e1eb5aa5527323b3b238a5baff22e039fd92306f7e16', false, '2027-01-04 18:00:02.341833+00');
INSERT INTO public.events VALUES ('3823063f-42ed-48ba-a8e1-9efcc6518c68', 2, '1e64727b-78c6-4c8b-97ba-e3af83403fc0', '703708b0-664a-4fb9-962d-21bb3f3a7a99', 'message', '\x013823063f42ed48baa8e19efcc6518c68e2614f3d4b5cfd7fbd57cc5ca077f7ffb5432cf048769b96b9dcb2d7283d112e3d9f594286940f55403243dd7ebf92aad0392a46286c9eb3928e2b7e2db92c94823e2af3b5ff84de525cbfb8d553cab1e3c1164103236a3c7983076981209fdcfbaee682944cd60026fb5beca570ab24e7d8085c5e6cbd805f840721ba682af8da7f275b6d7719c060f0c8905d59866ef4e31572becb587b9a95794db53ff5800b0d885c18b74cbc04b487482331b7a4ce0f5f68b263ce0ee426bdf84d1b98e9acdf99df2643b09810dc8df5cb67dff65ea643f5ab5a3ab47ebeb69fbc08fb66a065baed782867a64a363709a95bda13e0', false, '2027-01-04 18:00:02.341833+00');
INSERT INTO public.events VALUES ('3823063f-42ed-48ba-a8e1-9efcc6518c68', 3, '1621b696-3c97-4203-9d07-d87c9889cba6', '703708b0-664a-4fb9-962d-21bb3f3a7a99', 'operation', '\x0100000000000000000000000000000000679c26a93e2429bffa39a54dfac50ef3815e16fe32e94f2f44832640b259a7b996710b86c8b1b5086cf0a9f2eb9e2eba53363945a566c115c944a3415a7a1dbc6fcabc32e595083f9b2f645955b93425e5f07b01a2c4ff17a7ec7f3ed0bf5e290c9b0ba9cd602e9ad897a319911a85544129aceca176600ad7dec8d3b1135280d1b307be15c766ec4f148da1125d0495606aee0a8401e8487ecf0fe565e2f565c335bfc409f71647ab1d73d36df575e68bc8ab5ade0d1d00b9651ad1e975cbc66284b869', false, '2027-01-04 18:00:02.401643+00');
INSERT INTO public.events VALUES ('3823063f-42ed-48ba-a8e1-9efcc6518c68', 4, 'b9827ab4-33c6-498c-8a7a-94fe5f9b886e', '703708b0-664a-4fb9-962d-21bb3f3a7a99', 'message', '\x013823063f42ed48baa8e19efcc6518c68cf21be7365f4533923159afb88aa940a1d15716ed0fb1910a4a1d57263820339bfb1bac7866488310cce23cc541da3ec1985302962292c2a0d83bb89ce090737a673b6380daf2bef7e2bd0a59fe86f84f11e77e8c8331eb38290275916465a463a5f10602a296489cf315bdd766ec4c17f75a8e195b180a7af96ad6b3c7766e2dc8ee4964ad0edad86f21a23c7939053fbfbe59fae69e09a124ef4a904aa2c2e9d437db0a24ddcba5cd6537d19b2fd3e3ef48d5aae2423eb918b123147cdbef256ac1add4c17bb64ff2d96ccd8d6a0731efa22e5a06690b0fb26ad81093070970d6ab3459e4ed2785d36e05b7a28be1d956454698bac1f9ebf0f6f9c1869edd19e4438732485c1e8a817c353a89a064908870ff15c5a9ca90abe03914f6e5b6c144aefb4bc78403d942e4dab0ccbc9dfa80996d9567f7659ca31648d3c7c368499e8d89599d5d6192b6d08993246666584f0b5d701f1c5d6eaa70de0f6', false, '2027-01-04 18:00:02.401643+00');
INSERT INTO public.events VALUES ('3823063f-42ed-48ba-a8e1-9efcc6518c68', 5, '562eff82-c428-41fd-b5f2-963c04521908', '703708b0-664a-4fb9-962d-21bb3f3a7a99', 'done', '\x013823063f42ed48baa8e19efcc6518c68dfae2e0ad6bf14f1b7bbc53a0a1eb304c1c239a159cadca030a097958caca9ed59e099b5c9245e3299cb75041ed4e38396886e12eb299cf108fc1abde7ee154b7c8ccc38278eb80c120c10cd421eb2eba599cd0438dec4386ff84b5b99c11a423dec0ab16c5a805797e82b34755355409be98b1d468ea01e9c94ced9a44d2724c06f0029928688aa0ecd47028cc2425c', false, '2027-01-04 18:00:02.401643+00');
INSERT INTO public.events VALUES ('3823063f-42ed-48ba-a8e1-9efcc6518c68', 6, '6371cd6b-9e57-4208-bb63-66dedeed8e08', NULL, 'operation', '\x01000000000000000000000000000000000c0f7312ce911d8525444f326d645e84dd3f241351ee00eae44f18230f6857ac4b789077795f48f84860804f47daec9e4d4f878e39afb998ab3766944ca9232db40ca5cae60f5acd8067a4406a9dfc6a4ca338e0e699404ed051f2e6cd9de1fe42ab44b4ad7ed5593b9cd78ef38da3461c178de754687a42b40b5c415afbf836624f65c8943ffc3d0cb4311295ae272ea23c65d7e62d35f031f4b17b844743bdff755b0faa005e1c808b3610279d694389fd97130ad609ece780b1353e720fbeafa111c3', false, '2027-01-04 18:00:02.445502+00');
INSERT INTO public.events VALUES ('3823063f-42ed-48ba-a8e1-9efcc6518c68', 7, '4b697806-1b76-43b3-8ffb-5424742c556b', NULL, 'operation', '\x0100000000000000000000000000000000f8062dd0c2b0e44940783b424a45c1bd2d3340d782ede207aafc54fbec439132949e7f9e9719ff7d196b1ab751b8613b97ad549d47b160420062e3c61b2d7e3e50cc5dd13fc45e72150894a2cb73293c490dd60dbc6be3bd19d0c3be9b30c6044cf1ba876881b75b85157b9357434a223f42d6651354c1c6ead1c2580e5a00430b8d1c593da114bb9daacaf762d813cf5b7110c8c9f88f4bd11d16971a3b216bb29ab02b926cb8be7d2090aa4353bd3d81a55cc2ffbe682216956bab6345708967335d10a4', false, '2027-01-04 18:00:02.450085+00');
INSERT INTO public.events VALUES ('3823063f-42ed-48ba-a8e1-9efcc6518c68', 8, '4c2fcb98-2a93-4813-bff9-757c4364c71b', NULL, 'operation', '\x01000000000000000000000000000000003aeeffc124736c52b5f01f886c193514bfb4caacd0940460131fe015008cc9f18cda32591742fd41162e40c5a371b607e89913def9b3072f740a8fe52f2c927d4b1a295a12ce20ed4d1a04c0fe57754930e8179f73f9806463bb61f25bc755db8479bfb567b5fcb4dd502c5668775cfe8db0aad76b1eea35462cd7b25e3d4e11554a6e528a47d79a4303d6c7411a956f06d371b0b1232bf31cf2a2c7b3bcb45fe487890b239192d5aaedd3bf6890a55a1ad5afe80acf46df4626c121350301c234a510148b62', false, '2027-01-04 18:00:02.461191+00');
INSERT INTO public.events VALUES ('3823063f-42ed-48ba-a8e1-9efcc6518c68', 9, '34c62238-34ea-4673-ac69-d0485cfd43a6', NULL, 'operation', '\x01000000000000000000000000000000007bbf78e2086dcc737bb9f25f29fe32082cf44d9a7534a1414d83fcfc6fcb4cca713f41662c5304542deef6d3cedd3b98c91c536b83d9817653890867d5cdf2c6f40e86abe56c4ff5d713188224de208e62ee0fc4f6a451c7ab68f3dbfcc79d5f8eed319cf49a0296f81239993aca656bcd0fc8bc604a38234282bffaf514f34a2b68a15fa1607d4194537694c98cfa91b8ea99c7e8e1549f2cc73855b6e41a3219f6b1b840ed2547895dbf23a8901853db623b01ff820137b0b03c9ff2f95272deb2d4de78da', false, '2027-01-04 18:00:02.469306+00');
INSERT INTO public.events VALUES ('3823063f-42ed-48ba-a8e1-9efcc6518c68', 10, '83fb7713-adda-4e41-9a6a-290ea0fd669d', '98aecbdf-5a07-405e-8c5f-f8081821787a', 'message', '\x013823063f42ed48baa8e19efcc6518c68f000c95ce896a077e0d44dd26309e3f448e6137565c7f519bd86031da80f8f7012600029331b76c6be23aeb55a5edba2b045beb3d6c97a1de0fd8701bcd3307b7859bdb12161afa2671bcc42d04731152d9e96fdcec4cd3e5a168a93f9e4e0cb1802cb4f8bf1cbc93e1605d8227ec4947270600b39fcbb2cc90cc3f279755bd1401d2a0829d6e207e2fd7cb6c68cba27d5bfc58ca555c584be675680dfd999a879c36c823f0d73b9fa662af5fb1f8a0388e09c11eb577ab973fe372c009a20f75be71e77fba2919f0d337b92630e7312c4df8d388ef5b553bc2e8fd1b90d0e1bef751159b6e96aa94b19a66ae51e4e48d3c4c28f9d932548ad52054264d903acebc88410300766dcd1042511df60e2015417310a255c5c3941e4126ef95c4773ae2872d11afb25f7e1115c93ab6967aabbb15b8c4cf824d4a15bb3dd7bf6a93b777e688ee1a1e85116ad34ac71f7a01a832927427e62bf0fc7cf181596a4670df1f4446e5cd6328661c6d6564257e910badfc96e14b9a7f43c61fbebb47f4f9f3dca02008d0411462ca6802b0fd4294ab39cbf1f252495d71c50a2b764ebd61ba60dbfd8f04d549de754c967fb9a4a9ed144a98e63491abeacc51e5bc14d7cba617c5174a3e4e79e9b0733e6726daa7db4027cacf2677ace24ae20495a8ff1', false, '2027-01-04 18:00:02.469306+00');
INSERT INTO public.events VALUES ('3823063f-42ed-48ba-a8e1-9efcc6518c68', 11, '70b9fe33-6fb1-4213-9e8f-1bfc926bbf3d', '98aecbdf-5a07-405e-8c5f-f8081821787a', 'run', '\x013823063f42ed48baa8e19efcc6518c6808b18436868dedfe35b3c77c1bbff71491b3ffad9685834a42980dd6e25ceefd7e93c85f49f16051d773617ba847f1f975c2d50c1f852aa0bb3ce48b39b146c59916208a3c20b2e89842745b0dfb798ed05e3da36d415d9d3864f4', false, '2027-01-04 18:00:02.469306+00');
INSERT INTO public.events VALUES ('3823063f-42ed-48ba-a8e1-9efcc6518c68', 12, '70a834e4-ffe2-448a-b07e-40186f35b70a', '98aecbdf-5a07-405e-8c5f-f8081821787a', 'message', '\x013823063f42ed48baa8e19efcc6518c689d508bf4fa214315809ac43bc24e197dec0ced37466a470c60f7075724b9a1a1a41eadb387a35eafcd80bdd26422cfdb96ffa25f6c008f653ddb74b9c92770cca00f480077a3170e2c24ebea0acbb2669028bd15d4b1abf51750baf5735716df4b88b636b0bf779b0d6b79b4588cd81f3adfec6c217b0d7a7288e86b4564973cbb44d989771769af8ba1768f32e3feea6741720aad756310113e660c35db0d5cf270cb5a7bd8b9f8f203d79c39ed5e5b3b0e50cc992e16f08378ed3aacb4de15c478efc5a8ae4361e7eb5d50493e67b6f9a5dd5167876fdbeafbadd0eb2741012d772f6c787d600677887e10df491b19e5b5acbd9bbbedf94902939223eb2cac46944643439d11b08e82', false, '2027-01-04 18:00:02.48373+00');
INSERT INTO public.events VALUES ('3823063f-42ed-48ba-a8e1-9efcc6518c68', 13, 'd92aa1a1-dd0f-47f4-8576-26b44f450288', '98aecbdf-5a07-405e-8c5f-f8081821787a', 'done', '\x013823063f42ed48baa8e19efcc6518c68a5d023f80fe016f3d83a9646aa29a348db338840cd82a3b048b8537289040c16d9077050730dd8e4f22e9915ab9ba59408ab0590ac7e5162c258576bb00cc05aaf7dde93161c383b9bc44861d8a46926fa1caf0e2bf5133ac8ba7b06c670525d912506e3d89718e6293eb6868da12fd2c2b81e5a4f56c8ec23ae9f4e51e5e7e3957193fe48ce7bdda780368d642f13d8822b', false, '2027-01-04 18:00:02.48373+00');
INSERT INTO public.events VALUES ('3823063f-42ed-48ba-a8e1-9efcc6518c68', 14, '4976b5c2-72dd-477a-b0a4-652eef8a2922', 'f605d120-6a08-4d08-bf75-b7fee74616e0', 'run', '\x013823063f42ed48baa8e19efcc6518c68df18e71d8e5d19a10b07d0506a0f4e6aed887824f47b66074ce515303743d6a399ff58ac93b20d40f0e04edb71f2b53dfc3352289f09be056ada2f68508d5b53da7e40d3644e033543b9b23648f9f80b0a1d6fdd741bffb61cbf', false, '2027-01-04 18:00:02.490256+00');
INSERT INTO public.events VALUES ('3823063f-42ed-48ba-a8e1-9efcc6518c68', 15, '4dea78ea-c04b-4bc7-8a36-d63c2098b0b8', 'f605d120-6a08-4d08-bf75-b7fee74616e0', 'message', '\x013823063f42ed48baa8e19efcc6518c68a5967b7a00005c579cce3c57dedfe6305f192f2662bf7b57e9409d124b770ae53b1b0ffae558c766d807357633e14e5103977169fb1613f4db4a623e1e8d84224d213d8009b56ce3f2d1dfa307fac4184747baaddd6d2efa0b531b173fe8988bc9e716850c431514659106d0357e77bed7f257340f097f044294632739a834a1e3494acc4975121c5e593d731adcaf384eecabafffe412c9b881c0822c35caf526b6e45af625837f8bf43fcd6291b5fb5c1a4de007593c8a3251c36011f6e99b05792af38b33c4272bf66abeda9ed7641c3fa3395306977753361cf5b9d1a8fe8883ead02eeb0a674469c1927b', false, '2027-01-04 18:00:02.490256+00');
INSERT INTO public.events VALUES ('3823063f-42ed-48ba-a8e1-9efcc6518c68', 16, '4046246f-ff0e-4eeb-90e3-5a2a20b985bc', 'f605d120-6a08-4d08-bf75-b7fee74616e0', 'operation', '\x01000000000000000000000000000000008c08e21747de6c57ce7028b53d664b4ca659712f307085db7489e3242aef312ae005f4ab933a03ed47177926474e6263b2ef903bb4449164b43e364eafbbb6cb0fe73a08f00ca9b79b6723282b50e7811fb0262297c3a2f0711ec306f7773efd54d02007e52b7636ef462782f2b3e35f929458fb0809bc3a690301277507b1f973d61d68b70c03c1077dad037c6d8f059e6ef4c0fdf2e59499ab0b5d1ccb81d7e451a0f45573500daad74637086157e8026711aabfa6d305123936fdc58ac8a23ff5f866', false, '2027-01-04 18:00:02.497839+00');
INSERT INTO public.events VALUES ('3823063f-42ed-48ba-a8e1-9efcc6518c68', 17, '34789671-a489-473e-80af-c913717acd73', 'f605d120-6a08-4d08-bf75-b7fee74616e0', 'message', '\x013823063f42ed48baa8e19efcc6518c6832cb02c04701aa7adf4bd3613992b0acf4b95f47a0659c1b44ce54f2ab8e397903b6db8e62d7a7ca283c9aa43261ba197833622af7f01c4d356bfa9f53c76cc463b8faf57ee41d7f58200d7be0af6a3b988df6d1ac118ff168a6e9ee036e76278f74a7dabd1204d67525421259e4363485f93cd420d4c9482f9d3f1b4aee1eae8ba2d9294b7702adce4543c8d4c4cabfcabbd96856d9ebe6a1e42b1095ec5bc6a1fe4d6710f008d8e3e8d002826158d1be085d997e72a7de938023eb329b5a50ce4fc79da832c60f701565026898e1e658ddb5c65c26b525ca6c22c8d269b7c8bfc3a22472598468988f33e39db629e97c2f92fbcfb6bd11a1db1d80c471895fd698ce5bc58908b791f89b3884c60916e4cc8a3a054fb800a7ab8ffed1fc8c7d2a07b1174c9f36752772c15132800464b0f0101ed39a1a211b809c0d7f0afb5e891a3a416e58725fd406681ffb04d12df584227a577aa51bc394bd503a', false, '2027-01-04 18:00:02.497839+00');
INSERT INTO public.events VALUES ('3823063f-42ed-48ba-a8e1-9efcc6518c68', 18, '1a506bd1-766d-4661-93d7-1b10bb4ad1b4', 'f605d120-6a08-4d08-bf75-b7fee74616e0', 'done', '\x013823063f42ed48baa8e19efcc6518c68d264c9a2f0903f815db41744bf849197495fa104a33553f126f6dec6bea6b63deeb5678a40ff1eaea301e6080234ac1da5365381dff52c0645a4aa66d6d00ee8bc48b2df7f0f64e9831045531a31513b4937ec9296dc6ca7f930d936b7983aa0f369e039d7735de380783b922fcbedfdd901b1a2df77ca17ccd3a2318b5c388ec8fb9ed9b57db5417bd0de010270ed', false, '2027-01-04 18:00:02.497839+00');
INSERT INTO public.events VALUES ('3823063f-42ed-48ba-a8e1-9efcc6518c68', 19, 'b101805c-fbc0-45fb-8275-3c9bdf60d12e', NULL, 'operation', '\x010000000000000000000000000000000018a86e09597fe216415dea2b658cf244dac4ffb6a003bd95a3653c23732427526a0871dea391b52988aaf63425d3fd4b4f49755e383db957d3854cba7ec6eb9d5948362ce3642afc3020833ced154e7734a034704068f2f48163f5c7938773eb6f687a1973237b914f8b2109921ec27bb3fe3edee1e0d9e9d56f3739fdc38b479f09b2c17cea1cfc0d8391e8a957eb320203adbcd3356629fa7034bb910d3bcb2ee8db13a6f31a7482b5e54eba6f679e5008331d0ea854a9bd52c62bdb3b7336668a432b', false, '2027-01-04 18:00:02.511364+00');
--
-- Data for Name: feedback; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: idempotent_replies; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: keyring_holders; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.keyring_holders VALUES ('a00b6e00-9678-43d9-aa0c-07aec995a558', 'vm', '{d0f8caa3a60a}', 'd0f8caa3a60a', NULL);
--
-- Data for Name: keyring_keys; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.keyring_keys VALUES ('d0f8caa3a60a', '2027-01-04 18:00:01.486017+00', NULL);
--
-- Data for Name: knowledge_changes; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.knowledge_changes VALUES ('c25aa29a-20e8-43e1-9ccd-13551a9dd5f6', 1);
INSERT INTO public.knowledge_changes VALUES ('e15d2399-1f57-4c49-88a3-3ec68b9cca7f', 3);
--
-- Data for Name: known_payees; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: legal_holds; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: limit_tallies; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.limit_tallies VALUES (5164657292653019141, '1 day', '2027-01-03 18:00:02.501466+00', '\x0100000000000000000000000000000000194565f8ae835f7ea0df3b53b0bdfaf878fc1e41098b21f99ad5196f02ced7bd95419bc959f04d0c678cfc34bda8b5e694481a15dce95d1e1eada3cf8b107e6d591b5f8142fcdd076b7e818f2bf9379764248ea162b65c92bcd0e39f0d');
--
-- Data for Name: memories; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.memories VALUES ('585b91bf-ea59-47d2-8435-fd5c6b36acdd', '\xbc2985f48ae655226f6820563c07878c', '\x018d02c9528f155a868aa60c585ddfeccfdb7c1c5813e684ca191577bf780a8ca901337664ced242179153a8c40814cb2585bebea0dfc17647e0810374c9ab94be087eb59899af4a50257307bbb0dd2a14dc85767337dd7a298807ef02ea1c8d1537b0a22ba2f845b70c6c3d5f532462474e81a211ff178b61105f9937f68ea43c4f38a9639e51e6f24f6f650bb500e9e02e1198fec5aa9c', '2027-01-04 18:00:02.337676+00', '2027-01-04 18:00:02.337676+00');
--
-- Data for Name: message_counts; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.message_counts VALUES ('585b91bf-ea59-47d2-8435-fd5c6b36acdd', '2027-01-04 18:00:02.341833+00', 2);
--
-- Data for Name: notices; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: operation_revisions; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.operation_revisions VALUES ('a17f473d-2118-4e46-8bff-be71a5780eeb', 1, '\x01a17f473d21184e468bffbe71a5780eeb82a71353ed00b2b9326288cb5b78d2810a9cc6606763dbb5f29772b17aace0be7780f5f3c3575f7cacf3806c6c806a2f4f70ccad27fb9464bca2a013501c083424caa947e343402db80d55e9f9e928950e9d379d8bec8b2d1827abb1f2fc602d41a3072326d07485722686c879a33432d486f9af7031c187970d82811340cf47d33d4cbaf4923be3754d31e0d83d99a78ab050ba0e8288c910f3e38a8c471d820208ec3228217ef858a8d026796b054b0f7f19d713424255701b74f4a4742a94d66fbcac477bb711c28016c47cbcc96c7df1c85a570fff29e7b0da82020fa0592000f930574fbf8fb2fbf826b1350892a90d8253aabe3066ac24834a7d026dfe76be46aa12df7717ebbfd57675dd611eb56f11768fcf9b85f8e490e2a65756ea59cb7d4fbd1289877c3f2c27502bb6fab97e4f235efb3dda60e1fb8a75aa95d9050a7ea9ec66a39bab985240ff85099c28cbf255413011739adfa8e98d016c471e8912275ed91059a56652f087e0915e0f211f01d960a6743c4980889fc92cb5ce3596eb653d8962ee9342a4909d96cec63db90bb44836a5a13507615d4050d4e8b6cfb47a792de3e8dcd9a177f5367060e86f093fdf4ed202ee0c3f12aae6a90826104e1c9b9204cdc23d5687e3eba3bc18cf67f1e00d3833fd45e9e5dcfa1d6e00dc900b49a1e9b7dcc82d873340303bf9a1a5dc254f06d173c1eb600777363a4d12722d93c4d069e97c6a27f55c4916c27b1735c9d1a5f5059732e5b3d8098408121b3941614694c788625adb3196ff08b3841eef75b0dfe98a42f8f28f3f8ca05b29e9ee77f0b832454132f947618355c5ee573d4214a3486639e071b985f8c88cf71bcbfda2a5e571d179d6f5ce1a230bce5dea6ba8c84b32a3a1e47c19c8ced9c109d7c3ac2a2984f7df551c4ec00de7cdbbfbdab7afa6a8a7c87e92666fe8a59d325cd32d8c6164bc288308f1532eb676d627179240ae8cacfdd4cd543f3e6fb5e09cc942835a691fd677ef6ab48abd6d019c42448617efda89da18123dd65086c945358137df68a1d44f3b04255a9f59e69e29af2702269c7b5b11f7271a8936930ae899225c0876600c6285e7dba2241c137937136d1b536f15c939eff179a4783db301422c63ba3e9ff39cb283204396371275e801da9dd594b17d367a7a512f0e094fd26a6c9352938e395492dbf40931f90165bd56b18db6dff34ee2d12c773868f04aca8517fe731cf6dcb609994c5a9aedc6350e1814919e0529aacb4e27f197eb1e45c8dd87bb672c720a05a12a15594ab2cee71823d628f73a442c6c38798648cfdcb6169b17d7f9884287984d0ebd1416257631c6833ba4006018b9b386f778c0017bffaf468fa0ab8dd3f9a954624904462f4e50b07f903bbed9bda7e099b103552920723ff7b84a6ad256a283d014296a1ff35e6a68fad8823b12153b9c0798632cca6fc75cd3c9423ab62e9a391d51ad51200076ec88c9fb3ca8ba83bf4c7e600c31a82b47d47ae85dd5e70497f9ba89abfc767b82ea2609524d26602a8bc3ae9375d8dbdde146ecc3e684fa2020b8a8f8aeefdc5086ad54393c6673b59a1112746f590bf1e23170a15327e7196fb53960d9b6a7b0a0d472b7773fa7d39b72022f2ca8423af1aca75cab0e4dd11ab9113ba700f3442e8c13d88e4326250cc3dd4aa6e2a0687063b2fe012732c93aff920dee59f45ce8b4125acddb32cb2f8f3400caa1ff7aec597781e74ca4fd1bc174c63c1c181a6422c2a9fe5495eb536a771c519138fa39a5db15981f96d3d34c3b39db2c39f4d60747f38475ec38d195cdfe4e6367359b1f9aa85872914406ef2c2371cea3e6ce5fe64f1a18d042dbece501386d678e5d6ecc98e9b405eda2b24d35c92e7818861162bcec5cff3bd16d5589cb43663be73524c6b56d3f7a1f58225af3341e9c2fcca755f90606a8a8002a93769266245331befd12e384');
INSERT INTO public.operation_revisions VALUES ('1c9b2a4c-1647-4a4c-8034-70db630ba346', 1, '\x011c9b2a4c16474a4c803470db630ba34604fada5de5e4dba54a8da088abed17318cb30475cf2b4978d48ced6c16811b47bc588a48d39846b9b2f8735d4d20cb7c78966bf80bd755c205a8f527dfe5f63ec37985ef11ea39049fb3f39c38e846d589015142e6628a93abc7bb7cc163b1755caf2803d0787c60fce1eba2d3b06835ec043b82939c9a6bc93d2a135cffe2751902dbe91589b7fce94813c18adbb7ccddad53445f0b8dc6b75573211a5c013f30ee39981f7d98383e1768319c2750d3a5de4d2dee9a1cb62af8c17e2a8a137db38d3490a99cbc12b70a49391e7dc4f96f91763d2b56a79b13e41f328b4d82de23e7d16c3c83c1bf2d28bd6dcc76506068a017bff0910fca21bb993c0641f870a46fd86b694aee1eec7f89abaf45a15a57b1369207ca4f3269021a4a65501ad63157ea4a688a8fe7398748a218a4b4b07127a5890a95403b9a12a831b3d29c4d12ae4bc90628a48a58c2e0a86ed5e7bbb42245eef8b51e5a4944f293f31999ecb3712a5dfc0f7d87bfa8e178e8cb8535f4b497ff591623280be032738c2e4261fc295f6c21d3df55c52ebf68e3664b469ff1292cbaa64ca9f32feb5c646e254b963400212fe3248db1a5d53bb30cd4a1db44ed54171c9ba4cc714d2faa9678bc8674b900dbf087572a3624f208656808c6624afbe0e86608cfb4537094496941f9429dc0aaa764e7194d0ab19883fe47627104b6ced7d3af2e526c3dfd76a33f05a89e49b6d5eba7ba493d409d2c2e38e39c30be2578f9bc15ed88dbab3c636534a61a681525db6d1d1262dfab598d24c172d1fb04e5ec4d2c245d56751c47eb96ab63b9dc2d7a3db9ec55fb7c752ac8a1c0f69428b482ac4da5ca7a5b891bb4a403b9a1dde22787a1d8d408bb5e5d5090840a4467863ca4428d5efec8857d7ac8dc46d26fd5c28911cb7c53ea9c2e14b61163bf185a0fb16bb454ef416cb2371708b49293259b386fd42cd413779a1c95dc6d4cf41c8ef7e0dcd04b8b502738455fc68c1b3ef4f6473c5ef4dd9711d2802c20318770efada0e77aeef6a4ae1a47834eb6b2864529e17e5eeb2a9b27abb1a67e179b7164bcb761a6c4f85e7d7d3db85d7760efa6e0ad774fce09c0876dd62b99c5331c8efeb864462a255c311d417c89a5a592d80175f79494f5213eb495891091401fda93d96cac5c4e76cba31ffa1687fe31006841b40c96d6cb5c390f8a2e96c8358a9f007354b93681ca5c7285e0eb54a802498d247d5cdadc362b6a5b03a9f488ef1f017d8d739a5a7b903ec2c38adb4a96dbf028b0542a590b674de1774edceca4ad54fffc623e8ca9f7ca209748a33ca64101d399926a87cf10d6f8f34e712d8a870249f881b2120db19ce124ab48dac3eb82a5b03f444595a72c9bace3ee9de78e949672c3a9e294ff5ff0219c119285a803cf1e2074c39637c4f9276b3c3c08d198e945a19c80d3c0354475456cdf59e83a1ec51474143e1e35c497217ffb8d322ccfb0ed115e1d0240af393e52f8ac949064aa9286d07f8e487d999eb4558cea043a80c5c170888126c3cd472c9c9de8e483ff582fd0e2272d2ececaa0d2be9f5e18baecb489dd18bd11e0519dc92130f6d8d2d8d001e6b585675378a8ac9ff6c4d7397b032c9432d7c57cf1663125a56970cf1bb420b602c831e2a8f8a1f8ab6a1619600163140b22ea0b5402682931a7e0eaa8c45e273b22507eea25ee0f8e88318579c3427fad04dba0b1b43eba411593ae60586edfc7b942207347b38f6ac6fbffa9de41c90a2ff20e4b13fe96ac972ae902d4b3c12c7443bb776f44a6cab1f76147eefd9f1c2a084951e823c552b56756d0a4ff6cfc51175a7f861de1278789d74ca5ff2cadc1818c7ba106aa430df5033eaf4ca939f178239648a0e8cd9fff0734c70a5a9d87e0d379a76f74ec1563a80e5b5c3ac75873b088fd77bcc6bad0bc549d8b6cc8acbf792dcdb73da0f8370e4008e7');
--
-- Data for Name: operations; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.operations VALUES ('a17f473d-2118-4e46-8bff-be71a5780eeb', 1, 5, 1, 'succeeded', 'till.pay', '585b91bf-ea59-47d2-8435-fd5c6b36acdd', '3823063f-42ed-48ba-a8e1-9efcc6518c68', NULL, '\x81244a92c7ce6b2bad4dfb82c665f6d23ac705aaa72fe285a7d7dbb2f2d8c2f0', '\xf0cecd3d33abcc43e7c8160edbb52a07f9f8a09a524ebc6470c088e3c5e5890b', 'e2aeb989b85b65f2', '{requester,operator}', '{}', '{585b91bf-ea59-47d2-8435-fd5c6b36acdd,6229d4f3-00ee-4252-a265-fefa8b0ee4a2}', '2027-01-04 18:00:02.410945+00', '2027-01-04 18:00:02.468033+00', NULL, 'a00b6e00-9678-43d9-aa0c-07aec995a558', '2027-01-04 18:00:02.461609+00', '\x01a17f473d21184e468bffbe71a5780eeb5847caac09263a7704c23dac87cc77ce95c79687228e18fcb5fbc54d2454fa3b5fe591fc678b8060452b4135b6b35615c8fcef418ff7e4a563b3fb51546cf96237754889a8001f68c7fafd6d7e5a99a1c69110a5f955f264672a05c45fec39ad8480e2c0a24b123e17340df5031b8caec9b0d687d36b41ffe58dbb19e53e3d8c810061f673394305499600a1fb8da3ab0886ed752ac805bc6456cd6d75c7f5d74f52af94defb3001667c4286e9f393f7c9ef3c2ef541ae7916ede9ff8f4c0d472485cb5d61681cfce13bbeef131d3dd5921a41fb6103406bcbcb2b1ea0f979cb0c930d2a2b76a50b986129ae8a7e6e1702cc1b6c100b97bdfbc32b378a5784e4adf458b7f89ce454aea7e25c1c9e2eb3247e33884970814408924ffbdccf297cfeb9bdf3fba1add9a0840c4ba00d86ff7be62e648df57ccd0e46aa09f22e57c843d90a01610991ba3443f328d546c64d714f07813b7a2681722007e876ffceeda5f0943a1318dea2351198c2316118a6c54decb161abbd01b9986196ffb8eb31d0040de39c6c7ba95c821b3481527e9597fed57c542371acac66385dcf9fc3ff7f5ab573fb878ba881d8682b530091af882173dce48a97c8dae0612d692608b60731f319e87765bf2d56a0614cd57fe25cb9a83cbd81559470edc57fe8abd6304cfddb5ababaac41aca27fac1a194405a67b9d51d59c254c58da42df9ad52b9c66dbaa1c3afbfea3b1e4cf0e218ab7a6f80ec0176c7b5d8861d0b87d25e24c6091a713428c3615fb77851489ebf20ad5e6e26762fb6f94ec82120295858d1b18deb49aba53732b229cb30cdad5c18ed57d6efeafd5b6b917296314dac5a6e1d8eaa24037a8ee151ac58e76058c4b58c39594a80fb15aa376b22604265f98597e03b471fc3a44eccc9ab1100f6aef86cf3d81b84b3eddf09dc88570c91405a5ebc887022416ed6ef28a14fcbc45bb8f6ad899ce836aa8c1447c2a0eb07cca7e0929348e4895ee09904fe38b1ea0fc227f7ec238cfd451057b1db3a7f797b6f52928a341ae4d7f04f0');
INSERT INTO public.operations VALUES ('1c9b2a4c-1647-4a4c-8034-70db630ba346', 2, 2, 1, 'pending', 'till.pay', '585b91bf-ea59-47d2-8435-fd5c6b36acdd', '3823063f-42ed-48ba-a8e1-9efcc6518c68', NULL, '\xfb8595b638764faa95dd6c82746598fa98f3594d79d7cd38e45841828deafa8b', '\xdbef167cf15f69ef6c68e4e3187b6b4e7918a9f8ed5201a514f5ed19f31b1c1e', 'e2aeb989b85b65f2', '{requester,operator}', '{operator}', '{585b91bf-ea59-47d2-8435-fd5c6b36acdd}', '2126-12-11 18:00:02.501808+00', '2126-12-11 18:00:02.510926+00', '2126-12-12 02:00:02.501791+00', NULL, NULL, '\x011c9b2a4c16474a4c803470db630ba3464a67834981b8b368da6e48d60c750d7aaa0e282095b70dbe29acdbec432468cf9c88016eca5e16f6567b5e100fcb99fc71be807c18140766bf635705300730d918299aeb5afe31651f10d674eb9b5af1dac8bdd839c2dab486b83e65f1ffb73aea1f7bf421cc40c9734882f44bc6cef26eef211c6c97d75a6fc50be3d0814f83bc6ee3a773104b25dcee04a63d18e7b5ac62889d7ff819a9607045536c684981d29c7fe682fd94c25f882d691bde5bb2ce5e25e4981bc6ac256ce3ab7321cead744c3c66adbab3a0e10e64ae55083538dc5d82f915603a3ad519dbd034de691b990d726c9223d8d4e000d8e565c9c9a9c52bd8e927885f360092f7fe065b6685ab1ec785049dfda2e6d4be52b62a7fe92027cd9b59940e7cfa32b335a43b36af86a37b6865ddb4be3e9af58cbf8fb5c83a');
--
-- Data for Name: passages; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.passages VALUES ('e15d2399-1f57-4c49-88a3-3ec68b9cca7f', 0, '\x01e15d23991f574c4988a33ec68b9cca7f39bffafb4161fc11cb44c852db017f1454c5dca08ad11ec62b7c07476674bab40543f2c190be032c56da98f7d50ea1bc66cc3824bb5a80ca43f3ba0b378be397c4c0853c6ef1a4ff1c2ea31ba298a5d5a4481726f306e38089bf8287a6c6c88060e93296c4c2720a0dd13d35c2084196e3ec0abaea2ee88d5d294dcd621778cd4b873156800c3b378c669ff7814474e54b4d6dac44c1');
--
-- Data for Name: people; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES ('585b91bf-ea59-47d2-8435-fd5c6b36acdd', 1, '\xe770494bfa5fc55941da6dc94a68f949d2e5bf3a00fc07a43b4742e11cb8a583', '\xe770494bfa5fc55941da6dc94a68f949d2e5bf3a00fc07a43b4742e11cb8a583', '{employee}', false, '\x01585b91bfea5947d28435fd5c6b36acdd538921959528ba535f0b0f02e60c7ff2a058e115c59b19ab831fe56dfc4b3065dfea1780053eaa27009a28a3e6c7098de3546ae1a78b5ec3150e39fd6fea633ee8fb5343fe0896d2ada97e85ebbb4b124b7abebedfc6b4c914ccd09946c09854b8b3edb4b76c57176d53fd478993c4e83182e4d44106b2d8f23fd3c56d9776fbe28291f600a1435b6120d86fac0d818015528da25915d74d65dfea4ac5dedaf4466dbb3254bb5ecc4e9c6263e7fddf4fa7e6929d75e44ad865a315323b3fb3816615b6076b8888a7f99dede3234e7818ceff80b35583ec3f7ca93f57b4d82f37d88b8cc880b0656d8f66f7f330132f235f4328340f6cbd01b1984345461cd5adbd6104225bc1ce33f101cbfedff403897a866fbb629fb5b83b30');
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES ('6229d4f3-00ee-4252-a265-fefa8b0ee4a2', 2, '\xc3618240c82b4b8c5010581eac729c5d7eb532208be9ad71a826f98276dab4dd', '\xc3618240c82b4b8c5010581eac729c5d7eb532208be9ad71a826f98276dab4dd', '{operator}', false, '\x016229d4f300ee4252a265fefa8b0ee4a228d2a0f4f2ec6a1a13e6c262cb60cad77c75b70788ee5865159f22be275d10faa4545ebf39727b6987a505157f5b5df1e1695f8f4e0a13e879d6609d95cf0bc45998d4decbe71d5687d6b9206e4545ddc23d165754a3b14c54b9a9764a27df410f4f9670e38eb76f369506252a75d4ba8cf329600c8106ec8f649e930a3b5a9ac218e3533d6c01c86bbe078db823cff0b77b137f31bf48c54435ce63fe7f66fa60ffed9d81e22d91c55d55d3b59caf81c596394ac12f9e3d0862c1fb74c3aab9f39e91002c750eabf7e508c605b8125d6dd519089ca8ea7aaec3e7fc378d4a88eb0ff74f7d263ae6a28289c331caeaa6ee3c4f32f8741df80e6ddc67f471c47924ef53d5361a27f69f5eb50a893b37b030fe9f8f5d8b24713a7c');
--
-- Data for Name: policy_versions; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.policy_versions VALUES ('e2aeb989b85b65f2', '2027-01-04 18:00:01.847725+00', '\x0100000000000000000000000000000000984779c21da470c47bae56795a2489c5cbe87a419cdf53ff4ecd4545acbdd20ec0659a76d56778da1b11128feab3b31bdc3543f387e53c626207e2daa477ab80e015ecac23f6f0f9edb9e2ea6a2ec2c4c4fc85d8041135bba2da284fb0e07f40892dfb0f409138a10834d81f6d493a8b7adbf9dd49d6c8a7076205499318709d2d922693c157f265981fe41289274772f7bbbc735b99cbc6c8c2ab0cbe59c5');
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
INSERT INTO public.reservations VALUES ('a17f473d-2118-4e46-8bff-be71a5780eeb', -3205645149247857826, '2027-01-04 18:00:02.469949+00', '\x010000000000000000000000000000000069e9e4ff8e1f86027875a20aa8b914476762ef423bd886a2968125378856ee29aa7bbb7adfbf5c981d6f407e61133b6df240f82f22773e3bbb3e4e0f554d32499ddbb34bda93c16ce400772f4ae7783c810d8d887c3c2f5fb9c738c4ca');
INSERT INTO public.reservations VALUES ('a17f473d-2118-4e46-8bff-be71a5780eeb', 4589459173167057587, '2027-01-04 18:00:02.469956+00', '\x0100000000000000000000000000000000fdc6955398e37440b5cc4612fa0337e89b229041f7eb921edb36155f67cd46cead01fc639a307bd89a7a8d7f7c6b753de946f554e215ca72df9924a2ca55cc6b0977691ae26da9ef1ec116c996bc9fa3971e55848f677e43eabd8bd6c6');
INSERT INTO public.reservations VALUES ('a17f473d-2118-4e46-8bff-be71a5780eeb', 5164657292653019141, '2027-01-04 18:00:02.46996+00', '\x01000000000000000000000000000000002aa59d799453fae79a1b0a0c3546c9b3a0eb96c84176f16562003e6284247dea5578f45a616ca7a1ca46183609f702c4537d4a6a618144dc1eaf395fbf0bdbb96037bb47a073784fddc2effc30a48ba8b8dc1f1bb8b2a205cbceef773b');
INSERT INTO public.reservations VALUES ('1c9b2a4c-1647-4a4c-8034-70db630ba346', -3205645149247857826, 'infinity', '\x010000000000000000000000000000000076f2f9a3a36055a8ca24dd89a65bb8c4d8ce26dc5886f5187c8ed5e3edfcd1c20e02516ac0f007cc2245d63c700c88d605831a86754c8ae170349572b6cbc7c6e561e0001de3ad34226ebc048a06025442ea77847c526855e2a1e8fff6');
INSERT INTO public.reservations VALUES ('1c9b2a4c-1647-4a4c-8034-70db630ba346', 4589459173167057587, 'infinity', '\x0100000000000000000000000000000000e31983eaf1277bc0b05d7e7b8afbcd7b66f3361ed61bda681347f54c54f8562811b357438aae16524f839cc66e5ff44c5c032bab2261d1c1bbba124932702bfdf3a0a683cb0b08a70c98a7ca4c33dbdfcb51e72367e7731f953f638a87');
INSERT INTO public.reservations VALUES ('1c9b2a4c-1647-4a4c-8034-70db630ba346', 5164657292653019141, 'infinity', '\x0100000000000000000000000000000000ccecbbb487524c00e6155fc19d9e459fcc61543877ac8017c2c0062282833d244310e25b02c04ffa2a5138bfd5b9ef02e73598562d94466c8c3680e0ae154e3b382f3131fc134482847b12a059f00bc98610bd97ee6579323c8c950430');
--
-- Data for Name: retired_ids; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: runs; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.runs VALUES ('703708b0-664a-4fb9-962d-21bb3f3a7a99', '3823063f-42ed-48ba-a8e1-9efcc6518c68', 0, 'message', 'parked', '\x013823063f42ed48baa8e19efcc6518c68b7ca4c55ba760292ad09d2f1ae97f3c85138523800344f25b31dc549df3af2ef5a43e26e0a8189a79b251cb9a9950f02c2b30e8cfefcabef3d7e6f371b39468a573428b5d0b0bdee44f79f2c193cb954572b33c8f1dacbb6223701aa422c8b0c1d0085f827b3c262ad288ba123865a9415b3c6c486409848775682baa44485d932d2a8ed3f9caa6a04dae6272a6815be1a6a540efbe9d5343d1d02d7e449103ee8e1d2a45b', NULL, 'a00b6e00-9678-43d9-aa0c-07aec995a558', '2027-01-04 18:00:02.341833+00', 1, false, false, '2027-01-04 18:00:02.341833+00', '2027-01-04 18:00:02.401643+00');
INSERT INTO public.runs VALUES ('98aecbdf-5a07-405e-8c5f-f8081821787a', '3823063f-42ed-48ba-a8e1-9efcc6518c68', 9, 'delivery', 'finished', '\x013823063f42ed48baa8e19efcc6518c68c6af3b140a71351da79a1f4fc695b9763bacefb45bfd8cdadab38865c4d4abcf33672d7f0e5e22980b7ca08d2bbb59b935e812464d7ff7be5b29424fe3c469fec092cdbe7c76e0670eefa237193a0663d5810f', NULL, 'a00b6e00-9678-43d9-aa0c-07aec995a558', '2027-01-04 18:00:02.471351+00', 1, false, false, '2027-01-04 18:00:02.469306+00', '2027-01-04 18:00:02.48373+00');
INSERT INTO public.runs VALUES ('f605d120-6a08-4d08-bf75-b7fee74616e0', '3823063f-42ed-48ba-a8e1-9efcc6518c68', 13, 'message', 'parked', '\x013823063f42ed48baa8e19efcc6518c68a6bcc0dfaccd560cb4545e80e2233eb98f0e95ab24fedb47c5e17d627703bae2eeeb0166d698b4b767fca68f24e144d64aa505d3c9df533abf7ed2255c50ff36b96725a6cd97e4ff529100ce78e7a276335be272feec54d508fe810a79679296a71fe058d0c14a0c547e03be4b1038ee968c89451e9d4626c6aaf48ef9b3a6e42524708535e95bd76ba71d0830fae7e17f922a777b828a37fd2e8fcab611fb849c', NULL, 'a00b6e00-9678-43d9-aa0c-07aec995a558', '2027-01-04 18:00:02.490256+00', 1, false, false, '2027-01-04 18:00:02.490256+00', '2027-01-04 18:00:02.497839+00');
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
INSERT INTO public.stop_switch VALUES (true, '\x0100000000000000000000000000000000cd6a3f839d1b8d59696b25e0c9ac739942e5604e21ae91a526812a16800fd3f881bad38af3398c49d0766fe17615e3834e9216d763');
--
-- Data for Name: thread_rejections; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: threads; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.threads VALUES ('3823063f-42ed-48ba-a8e1-9efcc6518c68', '585b91bf-ea59-47d2-8435-fd5c6b36acdd', 'default', '\x013823063f42ed48baa8e19efcc6518c68f8eb9e03b89709379fb2a53e69df14b1344108d6081f3414287dc13542a9c673a220b1f188f1589e53d2bd4db718ca48eb475192bf9d8eea103fa30dd479496464661fd42b1b3cbf8580a37df2c221c8ca8bdb03a4085ef4ff4e909a4420e51d26d8867ec169b8226be205ca0663cf55709e1f940a851d61ccad034fe3e6', NULL, '\x013823063f42ed48baa8e19efcc6518c6883e5628fd8d862d084d9922800c1c64b68afec3b12fb49bfe5e2fb6c1ef3ebfd3e1cb962ca977e3766289e95287982cd9e6ec14d4c79c4a102361f8da8430a2c6be5a4bcf8a54d1de12888184098a4028d78fc29e3ad949fc3ca2c3395958e79ebc6e6aae754cedb76eff1df1252d81d5e8c556e215fe2320130787216da7ae626c2b092074b7770e76fcbd6420d91d4bb9ae67c4a190c32fe88d765a2d0125c1aedf5069ac9d4b0337562f7279c01402fcd5bdd8873cb330a1381e4321e3c59a3bf58fb1111eedb43f3529b4716b56a870ee6c643bfd3908feb69a08aa0da127b445e3ba440667b8f09af31bb889820cfabb3e7fe2e172c2f20fa5421b982d13fca0750c50bcebd0cda226f02201d1e07f30c3830012c75bb6b0131259145b51924cbc345da96f5b4d776f7ca9d3997d6e1b1efebe936e60e562a60e422d67ae83f566ce83fb165b5f211fdbed484c01fa11fca3400a7ef1cc161eabd83029386d32518ed5804ac4df089d9', false, 6, 19, '2027-01-04 18:00:02.339833+00', '2027-01-04 18:00:02.511364+00');
--
-- Data for Name: token_usage; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.token_usage VALUES ('2027-01-04', '585b91bf-ea59-47d2-8435-fd5c6b36acdd', 720);
--
-- Data for Name: tool_pins; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.tool_pins VALUES ('till.pay', '\x39270f52ea775474bc90064df0d1f06a7129e64fd323cb7cbe6173a5d5c07b8b');
--
-- Data for Name: traces; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.traces VALUES ('703708b0-664a-4fb9-962d-21bb3f3a7a99', '3823063f-42ed-48ba-a8e1-9efcc6518c68', '2027-01-04 18:00:02.345959+00', '\x013823063f42ed48baa8e19efcc6518c68968663ad3f99b284c10a81987eeddc855df695eb4188e1581ba64d0e00663160c3fe7c6e2b4ec95b1d76db77b59665b3fcfce19569d356d8cdd4ade09fd32dda57c5becda265cbdfdcab4981862a46d6c08a2b6f4121abab9db520980eaf9d4ac0e693a617fe64cc5e10f7bb2c867190a1a9435cb693e7b996ad5ab95556d3b62224d2dd773810ad4cf5237f311369bfe58a645162313b0d1bd096ded1619a45f879a2a49d04dc6ec8a6d8dc35d7c70b1ae7452f844a6dea67645af7070d00ca10d038117d8b12563ad52f32dff893961f46cabfce482066e29c1aff4556e5861cf64b746b9649a35ca6cda4573a91b6b9446c988f47a837521c08287da864853f72ccc234e034d1e34ab00a36ef6b54b0e76f434e3c9ea6d5497aabf269e968a94c4c3cf72874004247b5889e40f4813d8f5c4458b4529446eac3ec1f42ddc7ed7b6432e7a3c3ae9427c166290640e9e1f81108cb2a4a312b59efb82d9f7eb028df16382b22875e3b1b37e2a5aa3764521ff6c33fc45bd1e59b066dbf17106bdf346856cd704f1bbddf77db9e7847d8f96dae15c7d490e1feaa8c4a0fd8fb9c2fb49975e674dac81822ef059e92c49ce506e5c825ab4325f73d45d7c8ad6b8e819b1e07ac9ac4ae0d7a2f3318a1e33174c4c3ee14272a53dea7b374a43c3fda946ad62a743aa84f7e4f2e7c87f0be29559b374bb99d58ea032a3b3318f5016a41c9bbd1d4b3ad15ec83152217cfaee0cad6b28055121e59cf32d6796a6f54d241aa0c984d9d015d9c07cd704f29fdb8192fbb99e0c33dcbbf96a8a87f1ef9506509871c2bad3e228d09db1484d2597575952ccfcc65dcd4b6513f87c3c114dab382d1c7fe9386159b7372f46e34c6e947c631a58352f075c2336b8d058a12421fa9657a480e142dc796d887c896832580590f7f9ba193316f0c467bc37cead2d4ab2de6089f726558dd42f428bd314e018a7e5a40');
INSERT INTO public.traces VALUES ('98aecbdf-5a07-405e-8c5f-f8081821787a', '3823063f-42ed-48ba-a8e1-9efcc6518c68', '2027-01-04 18:00:02.474942+00', '\x013823063f42ed48baa8e19efcc6518c68015195ac9b2c6e8b5de91e9496f85f3b91ea2108408152a1a142650c051fc65c6ad1ed292fd4229481fae1a13cfc4e9293ea137fde388139f6c92a057c3dc0d5dacd557da513fdef8b468a12eb5d6aaef55307ff1a2506ec0ea838ad6f389f7d6a4ceeab5bf613c19071509ec545546d4ed2f04f5b0a6fb2b946f8ff8d93b8520e6adc23ecbd2f75c6e72a2f6bdc83a9837146f25a6c3e035d90f11781dca9ef9e7301ee4ddcc267b73a57737964dbdd6a0e9b8144ff5da3f2bdfe8965c7ea12704a1390c0cf7155b245401e2054fad453db42725dbea0ec7cebafc9fc04dd64e67fcff17c92419a136faf83046a166e852b06a32632c3f9ec76876629a4fae2fb6a452ebedd04187b4c5154d4541f5b60954614ec48409ad4d75e6336a91d38ee1b2f80b24df661f833049fdccce9003dfdf5057c53bd1a9141e430e1999ecd9da1c83b39872b7fc304a030dfbcd985c39c2e99119ac8ef4331653e9c363dd221c36380f1e5b2ca9deceac1a7388bfc653138972a67c19dc9179fceaae46e4c990f03acbd920a5476ea2a42527a6501a3b76559789c8b51d8cd32bca6a1834bbeb1ca4c5fe497f87eb50d9dddf40107bd642248b6f53583c2f35740031a96b59fbd6203467a39fd4d45404d4e44436cfba6beca7ebf4dfacf4bc7971c3ead6084cc67002faddba47224803a574a1a2fe8c69ad6b6e5e0cd8107c7a60b1809d27f9862b92811bbb945e07ed0851d9b17c03d01a0cb8dd1b5fb4b98e4e9fac00e90e06aaf4c1a2c823859ff73848ea0944f9d11cd6416b73b1afb1712dd781fdc18a698b11e4ee20217997d2df49aafbc6b45beed8c026886fde8205981bf87791d7d2d87273a29e9a8a05038f47d32d23fa9a2b5cd64009d800a00ae');
INSERT INTO public.traces VALUES ('f605d120-6a08-4d08-bf75-b7fee74616e0', '3823063f-42ed-48ba-a8e1-9efcc6518c68', '2027-01-04 18:00:02.491556+00', '\x013823063f42ed48baa8e19efcc6518c688c96438a48b5d59e5e818d44a73ff8c323980857e8cf0b50907b813267e9ae2f6c3aadffc8241298a87d370b5aafc9ff24103bd87f28bc125ca3f7144e5e6a8ba6942cb6a203af73bdc70cbf7ea39b5f31db2c03e4a1f5e6368f9b6e3115259da2d7f3dff37a96753fb7203f64f247bd1e28de6fd258de41919b99e81bc48c1a88d58d61d344cb84e0cb16f15414111f14d2c16f0e9a8c52006bcb497bfcef5734903c120cf655d94c24e4cc805d9d93e6d84b24f29b463b77de0e09df98302ffc82ef69ec588719bb3dd26af47f8f0f4452f58b49457aa091b599cfaf2c3e8c57d22ae01c707f963d8498696eefab6da234242dbe6a0fc81aa34d7e07d27aa5eb2a180615f5f9df332281c28b647320169dfaad5b5aaa91540971ec7211a3ef8cab643f6006b8c4e3f0f59aefc53003793706dc479123c94a66045a911546bfcbd7e47021cdb73bdc2d616fb86b7d95c22784d594c001403dd8d6c501427622f6aa9b82e2bae0034d3fd8251ee37260bd5f03959188c02311b69b13a8c62b81af242e3cddab97569d57bf9fb1d5c5e0793c64c6d2b120e1d50c8d22ba7772f9a41ab095a78d2b20463080e70f3be19c990a671d5d504a4a5525309b55f8bf2cbb3341788060dc55e38396f14724399b9adb1032a5b6776562e64ebb8209b8faadefa6b288acc2be40190348f2fd0f016a24302fe3f075969e163d433ef2a0370cc3073fa41042cebb6a9398334453186d1c687961136896f04374ebbdd1cd478d39b8e29f375cd5a3cd143f83e19dae7e7803f63142152e93f84d35cc85a00b8d769123a916b1e1132317e6c4dfd1c8395470e521424ffe3968a2b1cbdcae93fc3af778e13171c7f46d4c09a11e15163ddc7ee9761dc82c5ab86857b4db4fbd43eb4d72ee8f76fcbb6c3d826e87947008f56b84495f6e9a4836b62135f163454a39fc0592d1432404');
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
