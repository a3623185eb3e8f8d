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
INSERT INTO public.accepted_copy VALUES ('66541f05-0684-4b22-a3fd-fe3a4dc598a2');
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
INSERT INTO public.audit_entries VALUES ('01a2e1ee-4f8c-7304-9000-5c38c20565eb', '2027-01-04 18:20:21.260193+00', 'tool.pinned', NULL, NULL, NULL, '{"tools":["till.pay"]}', NULL, '\x21ede6abb87815ef25c38fdace427f28131fdcf142d0e47b0710bbe882321b15', 1, '\xa91069c71938265ac56aef77a30063168a3659078026681a9924a66543bc9e58');
INSERT INTO public.audit_entries VALUES ('01a2e1ee-4f92-7618-ac4e-05f420ee1217', '2027-01-04 18:20:21.26639+00', 'policy.activated', NULL, NULL, NULL, '{"version":"e2aeb989b85b65f2","previous":null}', NULL, '\x6dad9280bd7fa63bf44314b74769c328131f05fce74729b68114ee98582832df', 2, '\x7e5718b3b227840fd4da738b1e728abc917000027f748e7204090d3b1f3d1b2a');
INSERT INTO public.audit_entries VALUES ('01a2e1ee-4fbe-7e8c-95e6-fb69bcee1e87', '2027-01-04 18:20:21.310931+00', 'person.added', NULL, NULL, 'aed8d4ad-29ef-4937-a94d-7fc3c4ee2399', '{"confirmed_by":null,"roles_added":["employee"],"roles_removed":[],"groups_changed":false,"password_set":true,"disabled":false}', '\x01aed8d4ad29ef4937a94d7fc3c4ee239992a653414db3f9721b70a33264ea4852b492335117a7f1f7533963d3b7da11b4b69e7bb7c185b6df9d04144755c4ba80becd17e712466ae6ef2258fef24947fd76413897', '\xa42c7dfd5859ef4efdd189612cd0c7416481a27cfb38e5fd4d0c5d8a21d852f5', 3, '\xd0073cbf16fb7f7798b095d4bb4630af9b0b218f80476ec62ba96df5d3338968');
INSERT INTO public.audit_entries VALUES ('01a2e1ee-4fdc-7248-9ec1-f7cebf99e257', '2027-01-04 18:20:21.340146+00', 'person.added', NULL, NULL, 'fbeeaeff-69c3-4df2-b91e-d6c6fc979b2a', '{"confirmed_by":null,"roles_added":["operator"],"roles_removed":[],"groups_changed":false,"password_set":true,"disabled":false}', '\x01fbeeaeff69c34df2b91ed6c6fc979b2a2b5f3b47169ee03d3cec6b139fefe9b9e78af4157bf9db14f30e4cafdaa782513959ad50cb1b8088f5940002c546383169b11c63e1c59e50c4aae43a99b73c0736951c7c', '\x0c9faba7c1cfebab4177347967f02ed3cfd7695cdc28fa3402a5288ce8db070d', 4, '\x46a1a4623f19b5ad617ccb917233ee3dc4a4651a7312a7f8de91f008779308ba');
INSERT INTO public.audit_entries VALUES ('01a2e1ee-4fdf-7a0c-bb9e-038e3b7f129d', '2027-01-04 18:20:21.343643+00', 'collection.created', 'aed8d4ad-29ef-4937-a94d-7fc3c4ee2399', NULL, NULL, '{"collection":"3d6b3d76-b700-4af2-afb0-9e4cf4482ff2"}', NULL, '\x4db86df67700b697e7e322af3d43a07a91c723f1583a13335e24afdd02d9394e', 5, '\x8eff3a4f323ee01e8572b844da45b6ff38d3b904657f6463a122ff078ec75467');
INSERT INTO public.audit_entries VALUES ('01a2e1ee-50b5-7d08-b810-1c8db681856a', '2027-01-04 18:20:21.557834+00', 'documents.stored', 'aed8d4ad-29ef-4937-a94d-7fc3c4ee2399', NULL, NULL, '{"collection":"3d6b3d76-b700-4af2-afb0-9e4cf4482ff2","documents":["bb7cd93f-5b74-4adb-b27e-9367a53ad2f4"]}', NULL, '\xcdf6b82c20ea9021de050c1902f8ea2c51002fcf1d69bb1afa8e6a7b3296a56b', 6, '\x5853daa998139be8ad3a63654556d5943890b8b9d98f859b7661ddeeabd9a607');
INSERT INTO public.audit_entries VALUES ('01a2e1ee-50fe-70f8-b4ea-e1f4afb54d2e', '2027-01-04 18:20:21.630062+00', 'operation.proposed', 'aed8d4ad-29ef-4937-a94d-7fc3c4ee2399', '091a5b65-43da-4dda-b03e-b6019f1e9939', 'aed8d4ad-29ef-4937-a94d-7fc3c4ee2399', '{"number":1,"tool":"till.pay","state":"pending","revision":1,"model":"GigaChat-2-Max:stand-in","prompt":"32b36bdd0842","channel":"chat","digest":"af4569d682cde71f4ea84c610c3756db5f0db7a8fc2348f6920976c40420ed70","policy_version":"e2aeb989b85b65f2","places":["requester","operator"],"thread":"7d8d4c55-bc4e-45cc-b359-b90d9e749eb1"}', '\x01091a5b6543da4ddab03eb6019f1e99395fd4a77d3708177d06c15f80c8d9a46c742d6ff9c214402042bb8f6a89b309b5a8fa4d239e6cbcbcad28543c8350c348d651a1699916ae6b542ac11114bb71a1031c00bf8814c894704775a6614e694bd0533e20bb7d7e35f75686150a6e8a5a17f93689648dbc3af340fa74caff10b121a3865a230d73ebd23973de1dc8ed284b4619e650dc9b38c6781b05732fd26a602da0ca6b54bbd7092e30be2330d25ac5303e607ab4a98f29b06d23ac9bb27ff3a316ae14af6cbf86b7177055fc9c7c98c059d34e82f477b2ba8c9c4efe6505174f124f4b0c88fc01465b613e37d3fba16009301f0ffda7c9d427d16fbc42fc82f10f10a94a956eeb8dfec8af167a2a7b943739aa58acd5a9c9d62c290c754534db0ac14ee270a124770b3e039fab626bc495683d08033a64a9eee75ae9d17f074cafeba026e02491c1822f1b5dfa9958846900cb57960ce51b1f86268e772413e0305a85a3c35efe0211c0f742ae7bebe34fd0897fed9f9271493b37e0a4641ce7b0d765f07314a2b1ea54709df54c7714e129e46b223d2d63ce6d33161e473305c665876a4e0bede3bfb688ff97c762dfb71b4fee4ae9b65d6a37cea1a449b22eb0fafd253e64e7cedc29d7bf4f765d2311b0f17e1a510d935bed12ed7036aac198949eb5481c3e3d81026d9ea130ddecbb6edffe971f0fde25e944460f00914e6abf1a05aa6959756748cf44d09bf8216347c223d0a57f4aeb8eb16905034a0f1583b38898c9d188bf8b6b7c3308a9dfaade4413715021b8112e25b3db5a76c810593023e4059723f6d07543893a5bba97cb73849a9f9972e2a70c118315f36d0b23', '\xb3fdf7308467363464243e745b84f83dd303f4344a79e6f8d5e72bc607862cc8', 7, '\xa07bd0ef3a53491ec19a7a85949e1d47a291b0c2dd59eead90fcea495577dca2');
INSERT INTO public.audit_entries VALUES ('01a2e1ee-5109-79f0-bd01-64b7e9b648c6', '2027-01-04 18:20:21.641636+00', 'operation.signed', 'aed8d4ad-29ef-4937-a94d-7fc3c4ee2399', '091a5b65-43da-4dda-b03e-b6019f1e9939', 'aed8d4ad-29ef-4937-a94d-7fc3c4ee2399', '{"number":1,"tool":"till.pay","state":"pending","revision":1,"digest":"af4569d682cde71f4ea84c610c3756db5f0db7a8fc2348f6920976c40420ed70","signature":"227b300554b525ede59fdde9562e0986f8ba451e3a01b04585db1353652b9bc9","place":"requester","on_behalf_of":null,"consents":[],"second_factor":false}', NULL, '\xffcc0f3c2e8df83c69a54b07e5e54fd876dc3a0a789c57fa838426b0ce4a5df1', 8, '\x9599728f37e7a6b45e6a03ee7bdc7bc2895588ba47305729ea8bdedbdd5ef233');
INSERT INTO public.audit_entries VALUES ('01a2e1ee-510e-7944-8ba9-ea13596fe467', '2027-01-04 18:20:21.646593+00', 'operation.approved', 'fbeeaeff-69c3-4df2-b91e-d6c6fc979b2a', '091a5b65-43da-4dda-b03e-b6019f1e9939', 'aed8d4ad-29ef-4937-a94d-7fc3c4ee2399', '{"number":1,"tool":"till.pay","state":"approved","revision":1,"digest":"af4569d682cde71f4ea84c610c3756db5f0db7a8fc2348f6920976c40420ed70","signature":"55d259ddfcd5ee3d08cd8e977b8b1874705bc4547fcc007cff6b713e14691691","place":"operator","on_behalf_of":null,"consents":[],"second_factor":false}', NULL, '\x2f8d04a6349d6061aa2a85f7c67fe18ceb3a720275e76e7e253d17a82dd074f9', 9, '\x0fa3e30f4c471bcb5f86f0e38e9023523205b2ff6b06dcbe5b56794e8b542b5f');
INSERT INTO public.audit_entries VALUES ('01a2e1ee-511a-761c-9923-8018ccbf9d15', '2027-01-04 18:20:21.658391+00', 'operation.succeeded', NULL, '091a5b65-43da-4dda-b03e-b6019f1e9939', 'aed8d4ad-29ef-4937-a94d-7fc3c4ee2399', '{"number":1,"tool":"till.pay","state":"succeeded","revision":1,"evidence":"reply"}', '\x01091a5b6543da4ddab03eb6019f1e99390e4dc86a28182fe7fa41a059eec25dcc25824835a10e949cc66369390b6cdfe70082abd5b99083859a71bbd24438df512ba94055b2d9597c8b14e1f12934629b69607c1f51e06db537073652504fd6978f458d92d99abef181f25ca872d9ba7a6a3f00da4d11ac8713b468f8a259af83b1528f287e6fdf85f2e2fb029d18aa6a0559428845208e0aca11979fb07758365a594360acde', '\xa93fedacd755c3f37f17f72dbdb4dc412162039b06d333f04c9e2acb5f41f314', 11, '\x89674aab590677e841d93c662a7c985acb3fe66704a7de57f3521bd63d58430d');
INSERT INTO public.audit_entries VALUES ('01a2e1ee-5116-7604-8f11-02bfa414b813', '2027-01-04 18:20:21.654385+00', 'operation.executing', NULL, '091a5b65-43da-4dda-b03e-b6019f1e9939', 'aed8d4ad-29ef-4937-a94d-7fc3c4ee2399', '{"number":1,"tool":"till.pay","state":"executing","revision":1,"digest":"af4569d682cde71f4ea84c610c3756db5f0db7a8fc2348f6920976c40420ed70","process":"06971876-9114-4186-8737-b2ab9304e5a7"}', '\x01091a5b6543da4ddab03eb6019f1e9939d991624ff31eaa4b494b2f763d9c70b2e3fa59c9c466784a61ded943badf587814b5305a33c887bd7ee5755a916b7e93c047511987bd719ffc2bc1db1e1c81b2ac482757b16802916275', '\xf268ad0a306a8f169020e418445dee0f8ccf4e43ca853f168dfa4df2ae9c44f9', 10, '\xe4679cc727bdff943c73783f30aa78e20c5e85b7988b6db6b01c1c45d2b69f67');
INSERT INTO public.audit_entries VALUES ('01a2e1ee-5144-7e18-802c-49c86143d845', '2027-01-04 18:20:21.700902+00', 'operation.proposed', 'aed8d4ad-29ef-4937-a94d-7fc3c4ee2399', 'b1694652-03b3-42a3-8775-fd3ca3017554', 'aed8d4ad-29ef-4937-a94d-7fc3c4ee2399', '{"number":2,"tool":"till.pay","state":"pending","revision":1,"model":"GigaChat-2-Max:stand-in","prompt":"32b36bdd0842","channel":"chat","digest":"0ca9d1af6a40ab2fe9d4dd2a844a7e62d128281fb035e7293b7063cced3766db","policy_version":"e2aeb989b85b65f2","places":["requester","operator"],"thread":"7d8d4c55-bc4e-45cc-b359-b90d9e749eb1"}', '\x01b169465203b342a38775fd3ca30175542f1c27ce32950940a47d7b42cc3fbc40e01c9265d885997569ce9d1b4d9fb1706eab74f13adaf153d43504fe98673add9ecd41b79cbddc8bad4fe06f18c923a50307f6db69ea898412c59fbc4c3b1b41038b106782533b51def177db005668f38e1e44f766e4fc14c8ce2fcca344460d33e01d0733c4138e64786e80fb257fb62a353febfe0be6b18945e97912ebd7920dcf877f9dd47f70fa7a378089d692a0ba825a338051dc1cbabc93e39827c8b25d9ff85a37cad0104426ff678f0753a5b0b90719ea619e8add3fc8ad87718ea73991409f85242a2655e8f871ff7cf26c403bffb0b1cf084e4c78d4a5105883573777c5cf871cccdd1cd04fa44a898fad69aec45f03e1c45aecde2c88d423aa64fccefe2f812747dd7c901b9338664b6b46ffc664d45815eebdc216a8a41134705c731b7bbb0615c22d61016709ab6f82cdf6b918cbc916942a00ec6c7ac2f6de0994259475ef32a152f5ec6a501bbbf79f440b374e6bf77213494d840fbef1a38049b0defb53c9bcc5a8bf812cd9afd72f07c21d2b362c63e193737e8c2661bd9dc9f28eee9ad26bc26afff34314e85aa2fde3d68ce7a7071f7283fa6229dd354d6a5d7e3de2b53f224ab5a10a7be811a2853787a95e910e6c71e97212d86fb65b95838d410b113fd054762b364ffc0f0c6638e531873b97ed397a79ec52f1e3f0e78d46e9ddf175dc21276c04a77e1108bb6c56f4d2fdc1c2aaf686a7d866a8283a6176797b35a5bd3147b632d10bf21527f82f45f7c642cfbb88a5584f2011a62c2cc13c03b25e365d16937d5f038a6a88e7c28cd7278b1b097cd28a2155a93d14b1d066ab8bfb86408816c4be931bd4', '\xae21825788226544e0e433419b096d5b5e5baa4cdf98002a904851de35e4a5e9', 12, '\x4897e29d2bac06959152a74bf94d6f68222b722bc81f3c0b4e9ef0d66a9f767d');
INSERT INTO public.audit_entries VALUES ('01a2e1ee-514a-7a14-a197-440b64571a58', '2027-01-04 18:20:21.706645+00', 'operation.signed', 'aed8d4ad-29ef-4937-a94d-7fc3c4ee2399', 'b1694652-03b3-42a3-8775-fd3ca3017554', 'aed8d4ad-29ef-4937-a94d-7fc3c4ee2399', '{"number":2,"tool":"till.pay","state":"pending","revision":1,"digest":"0ca9d1af6a40ab2fe9d4dd2a844a7e62d128281fb035e7293b7063cced3766db","signature":"7e6925f706e2414f73d03f89d6e84981a3a98bda6f528f5d0cf56c7a5d92f33d","place":"requester","on_behalf_of":null,"consents":[],"second_factor":false}', NULL, '\x161d5d4297e43cab15b54edfb49f52a3d50a197987aa64e6820df99a4ae77854', 13, '\x85c1bc62fc5c3ff21a613920eeeed253e9429df59f025dd95c9355a5ea75aca2');
--
-- Data for Name: audit_head; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.audit_head VALUES (true, 13, '\x85c1bc62fc5c3ff21a613920eeeed253e9429df59f025dd95c9355a5ea75aca2', '\xcb66e2f7c599efcf5055bd0df704014b2f7c63f837bfbe555a1eb03c2ea5ffa9');
--
-- Data for Name: checkpoint_blobs; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.checkpoint_blobs VALUES ('7d8d4c55-bc4e-45cc-b359-b90d9e749eb1', '', 'sealed', '1f2086b8-0b82-6bd2-8001-9670ae4e21d5', 'sealed', '\x017d8d4c55bc4e45ccb359b90d9e749eb11b3b9e263a7db8e16d08f8b36fbeb41dea3bf36cb7df8700cfc5bbde5ae064d28c98bbae46f3ce367e5bd942d31d534e8c893f33084b037e6aef216997df2799117599dee028670f37456d36f93972bd52121c107eda5c23cd9cc8d94cea49deb472fb4a7c252ab6c62df4974abc668219c8658d8aa7135f9cb8ed136e1ba3aea9c3afce2c6e6df72d232a46f5046d3d713063ecb708961bfec9ea8f62c940d2e5e9b58a2fad80d5543b8465397d19bef051776a98e64e17f7c95e5ce003626cbe634442b716bb3127cdc3dbada3549236726768b2aaaffab397587b5e89dd11a6a78bcaea32138947b0278b3ffba4d0e2ddcef0dc84ead97916e2ba65d48ab471570bd9dd4fc7ca65530d67e3e9301d09819b73cc6b7b3203ea081c1c868062b5c18017e98bfdb23e86a0ed4d09b20d512e67df14347cc3d81527063efc0145e0d893373eaaea003132b65bfd579de1b29e8758386b86b74ba8975ac59aa2793fd5f528fe8d21c1974cd3e0a3988be4819c2e1b2bc72cbed43f6bf7bd048f0346fa8925bc4fff984ffb22c0e20eaecaa5e92d9ab5b8fb701e32a37793aa252500011d889868216db8a86f79da66b0c1ce670a142b55e88844fead25ebbd7228cf5905ff236da97718fb5ed7c2af844eb2800779a41af631bf802b33944bd0b72f554f2b3f1f003642bddb50bc77a05c4e077856b871ff677f2fe64fe61353a76b7db7ca028c75bb06e70c4ad53b83108733c39f6481546a529b23c8177e174082b5f2d96314f88400ba986ecacc7738c9a17af5ce604b6ed8426fac1a87ea041afcb3b57e8efab2695ea0831296e000bc6e339f3a8017037f3056f2d732bf94562385f8ea818386802186c8456454a7c8891ecfd59f6dad20aff6029b4e8a0a9aae394fc97c2732f39ecae0fb693bfc5efa6c6bfd20a27ec36448c0e38f6982c4920a8368dc846f943587e79585de6d5168f918d3c7e15168c5e2d597bd01c9fefccaa3684367183c1c39f9a93a4addb5ab10697c2413e371210b06ce44058dd46402a2ac42e8a92d07df69b517234cc0ecb3a6242aeef541e3228888e8ec63ffffa56833e91fa6bf7934f57bd6679fb8298055ff441d664795f1cd2a228c158712832ccd4690e82a193a21ffbd5d781526370e8fc872f3d9ef16b510d931b7c044fd27e906f745fd610f19');
INSERT INTO public.checkpoint_blobs VALUES ('7d8d4c55-bc4e-45cc-b359-b90d9e749eb1', '', 'sealed', '1f2086b8-0c2f-6f9a-8003-990a0ff10b2c', 'sealed', '\x017d8d4c55bc4e45ccb359b90d9e749eb188916eb7eaa6009a41c61e6d3ff91c159502c5337f014ebbd57169eb59e61628450b6e711249142d921d1fbf8690b565c064a65f3dff43439f52d4655e4f12bac8b47133b075780629b8acbd217d7618ded42a882bf56c9f8ee1a599d95ee2f18e0087a817c2549b31c284e7f6b1adc87b7afc410ec7bd8c8da2c09bc7c0539e6d69493570aff2a6b7dcbd2bd5cf46d61c52c7686b302a5f4c31b1e4bd195ab49c0742925c74c223f4d9c132b9877e9333b98cbff2e9a3fb8821df6d55888b79e3315395af96549d12a709eb67025d885b8b70762b8975fbc7715d2174ae7e24262dc833a35cfd65b423ee6b2b9ff6c8439a39f8e4427b07d372fb6420b148ce62bb433ee9fe7f10eece61854818ee8a266949faf8c5e4aabf3e12f679aebe6cca89e51cbc43faa94247618d69dcd1cb1c926a2973125b68e015db7439c64077d3633de8731a50db62580ebffbabdea5ff5e8f48c6938131770c0a4b2e1d54891f9685c773366607ec6daeae37e423004a97a103098c2edf7bcae7f852d1e48f8da41fd8e7a37dc2f9bebb985192b94e0337daaf57bbb56349e99a3dd96269a1d8ea351803ef439385eb2c3606129e513283e04a3e87aa8580ab22da7bd108a700d1ceacd22044fff0604f809a1b2bc89bf98e09d894bf009a37a0f0c95d686e5b42edbbafd88ef88089a5c008707aedbd436ba3ccc49c9613241aebe478a20ce9e43f2ef118b3c362deda6a721240720a3db6a65761c3f7d97b848eee2e6844f5eaa7aa5e26b445695a1de578182bed08e8ee2e0419999a490e4081bb35b68503ac2a4e169804ed82521dcc6b7283037242846e0c4a3a556eb2c8258c777acab30d52e51c78661ed28149bc7a6e89b61264cda24676de53e16e55e0032be6ebcdd7b44a21e3a976c8e338dc4d14275040f20137e8bb462aa5814034bae74727d06ea66f62f1f09af203ea15b1e67f452902d8d88d8d9d83b87a3105523853a832a5f50b5adcb817e778c5ffe29be997f67a2a4fcfd676ae3cddfb42c2b2e088c2e694c0cde923853ac931d044a45d90912de8d89a4f74e64cacc9387818ded06d5e04c09ea1d628b316bb42ef2081d08b213af2e1141fb704d8b618492c4e3c80281cb93b7cd07deaef1a760ef87d81a8c2cdfccd031baca3345aa8fe4327e1951c3a5737a0babcdd4bdbb18a986f4a4d383ca0024a6455f11d3d1f2310f8440309cee86423362b35dc2289c9f5f1606a55b6f04efc054a992fbd3536ea667bc4d01c076b85b79a52136761c254207b794cc05cdbc5d157a0d730f5da6ee9a478f89759e8d442e653f9267185233f6331c7d9a018387f9df5dfb3b4f7e3b89330f5c410e66c432733ae3c0f756ea2bb5b56c748e020b7b5be43a48672fbc6655424d56a77ded250dac687abe8e5f08ae2f35fe94f89fe41031bb1504f3170af8591a3849bfbc420d2eca4e6c39d09e1a6c9c0e01148cc8d12d4fb5409419105c1e89c1223866334772bacf0ab557c4818ed5c26bfc59283f07092c2e986a767a48cca54272b33d1a11b2d05ffac78afb40099fecb49b49d2b401ee8b91c6a9481b07f06bb2f75d3aee118f9b3c90349239dc4922d6759391086e9d0bd47dc7b246eec66c0f6f5579983c2035f99026c2acb524013a3664b');
INSERT INTO public.checkpoint_blobs VALUES ('7d8d4c55-bc4e-45cc-b359-b90d9e749eb1', '', 'sealed', '1f2086b8-0c6c-6ec0-8006-be871e25162e', 'sealed', '\x017d8d4c55bc4e45ccb359b90d9e749eb1420760c2a79fd1651f178f3aa91e9a5923277a67ae50babb4615aa56b945d4b6217bb1d884db151aaea41a48b41d7e1f557a791f79511adbb40ad767854f316db3276de298f27de82bfac9a13f0a2160fae07d6694a150facc4ddf8671276913cee1f243fb948ce16c5a685116078a303fee3d786131f9ce0f519c73a5b51e918ef09ae75e023954f31c7c44b8f9ec97b648c1fb4a2c82d792f303ebe5347728de5f727b74fc95c94ac02f672985b40cc3adbc2b1b00149afde6fda4fc38e27dc27e9b884b13302527d21d7dc08f81fafb698773cef4d48d2d33d26ac7084b817d88ef590962b0ef73024a69ca3788664b29c9823efd82ceb77512b7081e09b131e1672e4ab22cb6dae718b7069f3868b327edcfbe16051fe5e37258db19dcaf728e8eb702b8262c75c4ec953595830b39d11ee065cc7765821ca2394901efa2c3b5aa1920562322e6ea3fad4ba0eb9db25c1b7441794f026ad8565d5df8e0935b4a28a2a9f3f0dd39633d2cfbf095b480efc1ff8ff02764e30087d1d2267b8100b4b6437bb8f6691e42afd769a9486e5c0b99dde6fc710a3edb72c6d15b6fa88e667a601ad298a2d7f32dee4907a2a1d2d3cf293823d2247bc689a90d09b9482853b2491e404784c08fa990016fb9f895a40ba238ca652902b0ccd4a4d565b4f86fd75fb728fd11156c4dd21621f29f0232f7231d1f998a700bfeecfed75dd9ac2e59f9b9fe7f6672dec70fb527380853c7d238a87ac17943d971fa151db6f9d064384bc0aceebde620d24963998d31e59f629f9f563d73fb80fba9da17097a01ede2e034b01590ac2025bc8b2f9f4fbb199985fc5315010195b289a754b4ac11234076b772eb70559551c628e2f99e2a249c1caedf0fb5ccfc33b8fe8ee76b908a2cec29f3284290ceab80a127d03544366b490014b58d5f8b9129b9b34ffbd48ca6be4c166bf5c31ec9f3ee2804a68e8addfdf0dd28f9092931e7c834272e78afd4c4c3342d011efd0ea82f341120a3ee1f22568c9078ceb2ac2e5da6720bc4006233c7028cf92e70b2caf2dae5bfe2e0b3b7c4c73d82a6bc5a0de1c3767ab53fa68edd90a5330a59edd6de0d2e033281aa450a4f43c834e553b6c95831bcea1fde562d0780700ad1f2a0e955421c44019cd4a0a008de55ce164df62491c772d31fd665272e2e21d1c14e86307f196f807385b0e39ebd2516f149e9b2bd03d1fe2d86d2cb0f658349b91fe75b55450d020cfa4f4b3985516182b7f21535dff9fa9f37722bdd9a4f3933afff0e22a0428ed005ac8928e2f3aadf83a921143e1d27e459d3b8ea409aba09743bef882f92e94e9783b9134026d374b9514a599f99452b03435d3e507730d8f5024d47f871d77b1c0216482ed00182362ae4ce81abc3be8bd7346ff07e9cb7126ff6269475083ddd4db9c1081e5cc1a936ec3b4e41acf6decc17d6f046c65d6b4319f1a2be5d2ea8490e649153b1fc4ce29bee514a06dd7969102110f7c1f14cf4412a20d369b99468a34f3546e08c376f89c863e9cafc13699432c23e6599e5a7ab69e21bc4f24243d563bae659c6795105f476d5ad5f8610461f0910c1269c82397d93905fd301ef36249e3e7bc038d62fc2cd9e277c840177facba82e134dd8a43193d605d55c1f8bb3626c7c9a597ddf24f5b803d6ef5d5883ce32470c313b9be457c3941b40e0ddd97efda840edcef99603dcb3cad0db13edb06329a2242da40cba5f19f0d00f7f06da60ac42b9307426106b62a546daab785f31a0df0626bf8916286135dd0b2acf18a017cd7b30befd3f340ebbe390c75fa6585fce0374c300749359fd3fbd8c9e05bb7332cedf363a586dca33a6599929c0a56da66a94b24e1081d972a0dc436a71a08cebec77c8d7c3a079139a7e83252d63ea4d92a3766b73ed806a79f0');
--
-- Data for Name: checkpoint_pruning; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.checkpoint_pruning VALUES (true, '1970-01-01 00:00:00+00', '00000000-0000-0000-0000-000000000000');
--
-- Data for Name: checkpoint_writes; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.checkpoint_writes VALUES ('7d8d4c55-bc4e-45cc-b359-b90d9e749eb1', '', '1f2086b8-0b82-6bd2-8001-9670ae4e21d5', '71d84fa4-1647-cead-5c82-2c99b1169922', -3, '__interrupt__', 'sealed', '\x017d8d4c55bc4e45ccb359b90d9e749eb100692f231aef96ee77006bc8d765733bac9b466844390230fd178fa4abb4d63aa172823fb56cb4186dd016bdaf36d3d0e9dad2a26ee19a42c4212cd49487f717dbac9388f6f9911b38d7a0e7817cf3fa8781c06256e5acb41101f95d5fedc3a294e1b05d043d7993107b3581e63980a44801f109c41912d0caf3af82e15bebd6e421e70575d3105b0073904d5ec2192cba1d3e11e1d809314b2401dd83b300dd6111eebc0f8e861dcd79157a73bda494d97e5a7654c884e5176e36cb6ae444ae36194413b4ae55d141945c79e538823f5f5eceaead3fc5b16c1ce1afab624b6bc155484e542c75c8a3e13a3fbd09d68e5847b9ab20efa57b1d891c68762688bb36cf8c9e9673fcdd2c4a203743ded5d7cb08f9889f75a59ad437007e8a0043e258e2596cf08b', '~__pregel_push, 0000000000, 0000000000');
INSERT INTO public.checkpoint_writes VALUES ('7d8d4c55-bc4e-45cc-b359-b90d9e749eb1', '', '1f2086b8-0c6c-6ec0-8006-be871e25162e', '63b1959f-a70f-02c2-4835-5a8af2eb9994', -3, '__interrupt__', 'sealed', '\x017d8d4c55bc4e45ccb359b90d9e749eb194bd2e954720d6726625dcc27f73ba5617f7bd9bc0b3b2f634a22bb77d11dddbfed1984369b34ee74cb298a8424a091d01646c11dc6adac5355db68515a7a2d0a3fd0ebc424429201062bca96b536eb9ba61995e34418e0c9a8a3bacd15d473eb29ee9f1a2e15d30be900864a324a515b7b200d486c2a6965326c70b347c373626e66eca5110b352e21763a5dda787c9c99221fd5def542750fc5b77cb3025b833123722f7c344ead5dea26dbe32b87e8863993c1adad8d359c998bb127d15462eba0d9a898d07cab9c686047c799ffe375907c9e4554da43466a73015aef7dcc409c7878b0eb5dbaff2996fcb56842da9ccfd2c10dffa3c0722696be3ec1193df306174fa60719ab74cbe6c53a78bad07ce76c0a5221e91', '~__pregel_push, 0000000000, 0000000000');
--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.checkpoints VALUES ('7d8d4c55-bc4e-45cc-b359-b90d9e749eb1', '', '1f2086b8-0b82-6bd2-8001-9670ae4e21d5', NULL, NULL, '{"v": 4, "id": "1f2086b8-0b82-6bd2-8001-9670ae4e21d5", "channel_versions": {"sealed": "1f2086b8-0b82-6bd2-8001-9670ae4e21d5"}}', '{"source": "loop", "parents": {}}');
INSERT INTO public.checkpoints VALUES ('7d8d4c55-bc4e-45cc-b359-b90d9e749eb1', '', '1f2086b8-0c2f-6f9a-8003-990a0ff10b2c', '1f2086b8-0b82-6bd2-8001-9670ae4e21d5', NULL, '{"v": 4, "id": "1f2086b8-0c2f-6f9a-8003-990a0ff10b2c", "channel_versions": {"sealed": "1f2086b8-0c2f-6f9a-8003-990a0ff10b2c"}}', '{"source": "loop", "parents": {}}');
INSERT INTO public.checkpoints VALUES ('7d8d4c55-bc4e-45cc-b359-b90d9e749eb1', '', '1f2086b8-0c6c-6ec0-8006-be871e25162e', '1f2086b8-0c2f-6f9a-8003-990a0ff10b2c', NULL, '{"v": 4, "id": "1f2086b8-0c6c-6ec0-8006-be871e25162e", "channel_versions": {"sealed": "1f2086b8-0c6c-6ec0-8006-be871e25162e"}}', '{"source": "loop", "parents": {}}');
--
-- Data for Name: collections; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.collections VALUES ('3d6b3d76-b700-4af2-afb0-9e4cf4482ff2', 'aed8d4ad-29ef-4937-a94d-7fc3c4ee2399', '\x9a183aa2ee89072b5d00c1295d8b9cbcbbac43ddf64497a11fe9ede1ab1a4b63', '\x013d6b3d76b7004af2afb09e4cf4482ff29143b1615a841f27730bda28768eab567a645e6e82449377a3c7e1672147612c5229578229e1ff992a0e84ed6d98803e0f9a6d5c6b05f98b00ff64b85efbfa0ffa95429a3f1029b994b95f7fc5860284ad99c0297058c88926ddcbf99af8582b0fbb55853c6447912150b01bc7b45aaa8ad1f44955131e2e5f56f4df6097399eb950f473d7991c356d9f667536331b768a628dc8d2a1');
--
-- Data for Name: credentials; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: data_keys; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.data_keys VALUES ('00000000-0000-0000-0000-000000000000', 'root', NULL, '61db751dc713', '\xbfe476ab225ba1383ad6ad3490c7fd9901ec0c33c7a775450912972cd53af188d0577097d778cbbf7457a9746215fb4279d0b386b01f0955f5821bd6');
INSERT INTO public.data_keys VALUES ('aed8d4ad-29ef-4937-a94d-7fc3c4ee2399', 'person', 'aed8d4ad-29ef-4937-a94d-7fc3c4ee2399', '61db751dc713', '\x9bf90b1a418b74bc87a527b5c6a49d0af7a75e19dbd2e772319a45f39a66d5799d56bd7ca1e88953efbd0843ac518fe6ca3e0466c5599e361767c58c');
INSERT INTO public.data_keys VALUES ('fbeeaeff-69c3-4df2-b91e-d6c6fc979b2a', 'person', 'fbeeaeff-69c3-4df2-b91e-d6c6fc979b2a', '61db751dc713', '\x0ecdaf16d6f41b561b27200ad1435bba567d63ad1f65522780fa6526fcc643b3c29e5f92791a84c22046a036ae716b9421fa7395135bfea91d4a3199');
INSERT INTO public.data_keys VALUES ('3d6b3d76-b700-4af2-afb0-9e4cf4482ff2', 'collection', 'aed8d4ad-29ef-4937-a94d-7fc3c4ee2399', '61db751dc713', '\x3caa530978e129d3966017b3fed23fced30a5929626854496a85693504de8fa53db7ed5e475b9526e7c67131ff4edffd15c4917ef8f2013c4cf9f310');
INSERT INTO public.data_keys VALUES ('bb7cd93f-5b74-4adb-b27e-9367a53ad2f4', 'document', 'aed8d4ad-29ef-4937-a94d-7fc3c4ee2399', '61db751dc713', '\x33ba2d11215f561dde9e1c2cd62f00d64e5a9997d8d23a72de1dbf9e981d5a21ef77ab37fc1f5bb2facf1984e5ba98e6a66c3710eca3bb1561b94558');
INSERT INTO public.data_keys VALUES ('2b499ae1-5cf5-511d-a743-e27781ef236a', 'memory', 'aed8d4ad-29ef-4937-a94d-7fc3c4ee2399', '61db751dc713', '\xe2eb6c73cda91727be31eb8458a5df2f3f6f7b0af87fb76536fa015c0e1c1f866e0a2347bd64809bc03a707ade46633a4a599e2083e6254e17c426b6');
INSERT INTO public.data_keys VALUES ('7d8d4c55-bc4e-45cc-b359-b90d9e749eb1', 'thread', 'aed8d4ad-29ef-4937-a94d-7fc3c4ee2399', '61db751dc713', '\xce0af46b41431075b8d87bd9b5893f65503e5cd60ce6fe21fdf52a9dede3aeb5560040ab5fcd8940a90f1d5a923282008225ee358560e400f37e75c2');
INSERT INTO public.data_keys VALUES ('091a5b65-43da-4dda-b03e-b6019f1e9939', 'operation', 'aed8d4ad-29ef-4937-a94d-7fc3c4ee2399', '61db751dc713', '\xf989c798c9b121320cfbf582d70526080296231397ab1a1c57929504ba379a0be328bc8cd1953cc1378c6c689d502ac8d19fbb091217dc11f3e9c477');
INSERT INTO public.data_keys VALUES ('b1694652-03b3-42a3-8775-fd3ca3017554', 'operation', 'aed8d4ad-29ef-4937-a94d-7fc3c4ee2399', '61db751dc713', '\xa826699f1f16b8000f0dea8ce1045d1ef6ff5acb5508411127f7abd2160aad7a103d4c8ec5b43b9cddf7557759bcd248b391e60f8251c58000ce15aa');
--
-- Data for Name: decisions; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.decisions VALUES ('091a5b65-43da-4dda-b03e-b6019f1e9939', 'aed8d4ad-29ef-4937-a94d-7fc3c4ee2399', 'approve', '2027-01-04 18:20:21.641489+00', '\x227b300554b525ede59fdde9562e0986f8ba451e3a01b04585db1353652b9bc9', '\x01091a5b6543da4ddab03eb6019f1e99397c8d4727a6b9159aa4eaf4d1bc6ee5e78fda8e742184de01a0fceca0eba5031d03f0bdd92310805c821848aacb985d2c3bbc77a4e1b970968e00d910ecff0bf1ac6d896897531ad96b9bcfbbf5a218c8b35d149da5d45052b82543756949e9aa6f922b9597101d6b26c2c43715a001e8650e03d35ee6be30d631a1e5bc3b967131cbfa9f78da3c24391c5e41a017485e927f53cf029bdecbfaf75c393decc813eb19bacbcc4baecddd8e38141ceb41964d709170fc22742b82edee7eccdac58801d72ef7b109f2e990523fa978846260f37dfb8ca0cf36dbd7b4af8c98babc09b999ae31f4b20f0f38f9a68043227f25f42349e1d65efacf18f2819c6bb0f30a959452b6190864e6b961fae34a50581cb38cab7d179211e7f98a21b19791e463187bcac2fb1c080e649fb6f4ae9cf5a34bc6d51d4b637e1c2404326adb3d0686ab9b1f37d566d5861a731185ad959e6d1de57d84b5c03216f8b032c67ca1eef5f9ebd0a71d3f9077b7897dc6ed421c4c90fdc5bc711e4c84b25f3ef0f72dcb4cac2a70b31683ea009909550a0aa84b');
INSERT INTO public.decisions VALUES ('091a5b65-43da-4dda-b03e-b6019f1e9939', 'fbeeaeff-69c3-4df2-b91e-d6c6fc979b2a', 'approve', '2027-01-04 18:20:21.646456+00', '\x55d259ddfcd5ee3d08cd8e977b8b1874705bc4547fcc007cff6b713e14691691', '\x01091a5b6543da4ddab03eb6019f1e9939937860c0b75de76d9d188402d21df6b11126284f10907977af63d17e88d52cf5a2e2b2bc0cbdcfbc8af50439521e9339c29658e7a8ef4f9cbb1b0c23384fd406f86fdc1848db559d4c12130f1d3f804e8fd881a9481c1e236b36fddbf1d2e4237bfabd30c9a8129faaa674427e2908c9c9505027255914c60ef8ade316185b75536de7ac957511a3c580e11a449198cf6a3e0ea48e83085e55c2d72bd42108f188264f72f807cd216899c378f748113bca9d61f101e17f3eac88dde3112e65ab901a344bde723ab0a61c43633382bb3ddb06c2b1cc706d84b7b71795294f0df1d23ab214f9585b5ef591355dd2a77387f412f636e3c10688900502078bc3b607b8c73409e3e1f0390f0f3509a7d8c805510fc305c9ad2ddd6d3a1a40a999bc52d40ef6ecb2ef2dd2180ad124f5ff7a8c8914276465c0f5af047db056ebc43b4a646ff705d4d12fc42a25eee48a728c948ec4db2ca73afe317f1ed51e289d769b075fc04b38da73e3a4252ffa1d21fa57c4a9064c0663fdac8cec3cc07d59e2a51e440870438645776d95dd88068d');
INSERT INTO public.decisions VALUES ('b1694652-03b3-42a3-8775-fd3ca3017554', 'aed8d4ad-29ef-4937-a94d-7fc3c4ee2399', 'approve', '2126-12-11 18:20:21.706537+00', '\x7e6925f706e2414f73d03f89d6e84981a3a98bda6f528f5d0cf56c7a5d92f33d', '\x01b169465203b342a38775fd3ca30175540c989051366fc1bdda1bbcfc7b17eacdda46e798401de84811b9350ee4b783c2510b8396d767e95d3cd270f0266b2ec5511c5631732186223b9cd958a685a068aed600430cbd63e470bdea3822d5d531295144b6ad06b37c9c31c62628c7f95cbe49a46222523861ca280f4200980058faac0d6c5b89dc078af422cf2b3eafcb3e6fa7297af68a7c75fcdd66b499ef475a2213dbfcfd6e1dead9a14263f78262a1c2a65885545192427aaa83ab5b781aa2f840ca27c7b54c733f7e56235d395bcf23872c4765218f9ccfea9ea170a6e46117eac15c0824be81f879ecdfda3f08e066120e963027940dd691e1bd0a6cb45ffc175beea8693fac69f17fc082f47b3635daa283bf13acb4a2de949094ffd7c0aaad42b2b047944ec3a197ce539ccc2d2ff2684ace60d98da638ef33f76f8e63107eb4118014e7565c3d8a928c4343984ead03ffd5ddf3e5825ffa82b0168659b2bda6ff232b5839233c923f0e03e8bc4fe479321943773ee7b083cc1ce172ea3485f02c93fdc7e615c214e57d66e0ad17db6df2f11bb4e6d2bda2328206');
--
-- Data for Name: delegations; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: document_files; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.document_files VALUES ('bb7cd93f-5b74-4adb-b27e-9367a53ad2f4', '\x01bb7cd93f5b744adbb27e9367a53ad2f4104c2f798c130f96396d3ba5135d4c3d897d417b8e249fc402aa749c1c7f630dabcf58940a1114a6e471ef187ac9d3567bcc027e81e58b6c7a312f0f6e5bf40e81390b3618f5f025d79ae1d9f12f73747c14339854ed97e55073bb04daa987cb8722f27804b52362bd97305d966abd12235d1a391f22059d54d073521150029ef7');
--
-- Data for Name: documents; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.documents VALUES ('bb7cd93f-5b74-4adb-b27e-9367a53ad2f4', '3d6b3d76-b700-4af2-afb0-9e4cf4482ff2', '\x86c453c1757aebc27ad47ca3eb9ca485d2500ea4577af1b4ef9c570ce4f37bc7', '\x01bb7cd93f5b744adbb27e9367a53ad2f4141f0a7d67d9e938742ede8696c7e566b34de926860c642b89b9b7a13bab51e41137cab73fcd065f80d8d3a00bc7a725d721de8b18966b342f13b4ea6fc82af08c186acdcbc8cca550aac5efa545908723d71bbd2085b5373bed7cf26427138976c2b12e76af4417e05ccffb637c873085206953ec00622e313b91fe8eae8b4679a69aced39cf5e44365f70dfca812485c9d8b125aba425bee0295204794fa4eabff55ebec86115923e9f3b28deb791f86fa743192919f6921f8f2a53ed9476dafdbc104c28af9189386805cd93239274c7303c545e594ff11fb83699e3e703d8294b5b0755a8d5b49e80f1c25ccf2257fa986b4c1643e319d101c68ec20', '\x01bb7cd93f5b744adbb27e9367a53ad2f4edd6fad5a20e3ddcbc56fd84f04be42a428b7185c9dd5708d11ce9bf807668f3631b7b866383a7adb0cf60446bf8a846b1bb1789804b755d3510e789bc685781e14e0374f931a698efc6d3bebb71e98ce1390faa6662bf6c11395a13fb5b35fe06b0b228f16fdc539b6897f7731e3651a36bde91d2bbbef8da20141decadbfff4c8a2f0076fb1c0dc486ab4a854eeb0e8d2e151f315c86c776b6641de5747f18c1c4b4c1', '\x01bb7cd93f5b744adbb27e9367a53ad2f4cdd23c4b3c8aa6cbc5821c391a26693d2ebfd5def32e91e85e4958804f7b10d96136444d44459268740032af105c1a532366014650274416cb4d2166c0bc46926df2092f34570cf17c6c5f52207985fb3fc29fb02f375630ba26bc940a2a7a475d00ca758b022e06a88b3eea1581e424038d59b2ca3784ce281979d460a06fee9112b8a9d4d2b2130da58683ef90e95132da0a6cdc347fd4ac25c6fe7e8eac4ae0a6276869a12163a4c2ec0f08b5a218b20b17d621887a7ed77905796ffd8308b4f4f400b4d69cd7c4c24dee9cbc2cab2d3f89009753dbffe8a4e0f96810389cd1bbb383b3ff223101bdeb49a01be33311f82712be75f9208335e2bc0be7b79dc3ac6d6dc68e6db2525965d4f7f258eca4ae55ea81cbf8065d3da26526a9b07135c2ba69b5cf60bb478a764d514299cb1fc69288cfb224fc9536aa8686cb5bd17e04207f4f1fc2a5bdd98be84dbc9982f4f6a83e14c60ba2e2696722420afdcd6bb7e1a8749827ac55dc8b921d6a3f2052bd6af4ea78b5314647d4e78b8830e01ef8e67157fd7ec543cfcaf61b8707a087a9f5c8fc5c815ac3d514d8026d9a7a88cedb8e69ab4c4a4b1a6d235604ab96db4e233d925d2ebefb66a9a56c9856705f555ac40f0200cd8eb209d054823bd9af1dc7f009fcedd4ec95cc630d70cb3bf7ff53f1238f3ad503bf7c071405e927d5b6fa249c1faa595723e625582681c116028cf0b44726f28c2dd3b666cf6e6623ef28c360f82ce287a82c89c140134a045ece719c189dc432d6fc70df8044c3235090a20e9c2829b27d6b75b2617ac7fba87d64bb295a7e12c446962837a1bab2eb3c409fac91e010a8a1ee376639f109d153a8b021c3e524d191e7a01acb0ec57375914f3b40da0330320d86137e13cf03b0b226137376cd58bff625185c3fc0438c74441e94208c3707cb3268492f6263495b8bd95fcc4238f64551cc016272eaa5b8105d6a4b99a7a2d027bd963f967bf9c4b0126c5f859b87fd1676e6704035423145f6513a5c6ec353b37f93d1a37778c88f961672d5b4a062e5ce1b98c9de5b89dd8145a4f2c871e348c340ec6f45e15a6ff4654797ab03f636d76efbdb404ac72b71648f54e80f3be61bf5c995d0b0f2257526be7a35c0deaa8bb4819cafd89d97d3c41beba6310cbd0ac5623c7e7f59ee3dd15a815a9b8d3745cebbca93008f01aefca2af31ee1932cf5a03f559a2a7031a050a0534cf715f8c984b150ea87a69e44d0de1afaabed4fdbcf8213e6c6e0a5654ff4d260c20853317a228531bcc7fffe4d9bcd0206d8de10215926cf4bed447be01d3486cb6e0558e2e3568fb3b95347a09b6cb4ad6f788160935989658f338591188c81fe7e300174ec1949ebf60ac67b46e47e63d60e3f0d1967a7765fcb6ba1f82da5496897fa41e597e55e176d471f4604c70166d2ebcbc833438d7ffb79b06d61c138b2d7c8a3bf3b0e18ad11cde644c125d32', 'Embeddings', '2027-01-04 18:21:21.631396+00');
--
-- Data for Name: enclosures; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: erasures; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.events VALUES ('7d8d4c55-bc4e-45cc-b359-b90d9e749eb1', 1, '0ceb47af-c55b-4f20-a2a3-31415c654aef', 'cf2ae6a9-c0fd-442d-b451-f8bf2d8e185c', 'run', '\x017d8d4c55bc4e45ccb359b90d9e749eb1bca64188f42de625df998b5fefa2066641926587285039367f3dbe2069f52b5f2ede300c27b5ffceb97ef612dbdd90fce70795c8becf83b704a1fdb9d47cbd76a24ee8fa6a8b492aafb4325f5ce9cca3905e5d04e4e9d50e30f6', false, '2027-01-04 18:20:21.564732+00');
INSERT INTO public.events VALUES ('7d8d4c55-bc4e-45cc-b359-b90d9e749eb1', 2, '353a4ba6-efef-400a-bd5f-19e658b7ed7c', 'cf2ae6a9-c0fd-442d-b451-f8bf2d8e185c', 'message', '\x017d8d4c55bc4e45ccb359b90d9e749eb162ab14dc11e7c3953068582508025b789c5bcf38fe4c408b94388a51c34b8b2a629301eb780f69b6199b30ed4c4000acf5bb3fcc929c6502aff1ee8bafbf5a8144503bf94639af058cd7f2d80af98386036f1bcd7a5b0579d220e073cbdab429bbef26e2ccc3f77815da33708f4da203fe4e36502c03f8b5d12ec708aff539b2ab5db0174ca2217bee8258deb568cfdd92b87194f72247f63bd08ce48b22aa74c73b9121d5612cdc5a71c2df034c578e087f5be0406c88aad42b45f5beb68fb5ff6591ab825845a5ab1175be7f072b3acec84267fbad5f17dd38ffe1f435fa7ba10feec9400626e6fa13de9bffe86f8893', false, '2027-01-04 18:20:21.564732+00');
INSERT INTO public.events VALUES ('7d8d4c55-bc4e-45cc-b359-b90d9e749eb1', 3, '946a254c-883c-4f99-9706-e062c7162a89', 'cf2ae6a9-c0fd-442d-b451-f8bf2d8e185c', 'operation', '\x0100000000000000000000000000000000d553252e8fe97a035bb7e328ff0f1ed1a245aac70a194b1a9dfdb8d4c64680ef287560c2dc52963e476a764e6798706835ec7523ba2a55da34a0a2c04d4da3da49075510ab725c9c6076228442e5694f2b738b1fe0a9703db17b081b3d4f4c21185485760fffaf17e22c7d60514d0111c6e66bf4ee3f844850e3a7eb6a3959892a3d54d47caedeef57e979691fb3aaba948064b331984562c6697f9fa802ee1574180cefa7aeddc13742fa4470a2392703c3efe61be8cab5814c307f0168df239204819e', false, '2027-01-04 18:20:21.608381+00');
INSERT INTO public.events VALUES ('7d8d4c55-bc4e-45cc-b359-b90d9e749eb1', 4, '77b11ef6-3165-442e-b9b2-08177d2312c9', 'cf2ae6a9-c0fd-442d-b451-f8bf2d8e185c', 'message', '\x017d8d4c55bc4e45ccb359b90d9e749eb150ca1a5bfbd06239399d93b5258094ce6d94406920d9a1db834b3ce17f6fed8fd11668a4496b5dbb4ff89f5e1cec00a373f71df996f5f3cee4ba6bb1651b1bfdfd788ee62a6e53e16566a8838f7579e47c1a26a53435447f8cbc97e82cfc574e59217b4b7c50b58bbc4dedb713b3395ab9947a72b89560d3c1394efb869405cea8eba7928f4f96162c1478b19f238bc2865535efceabe22cae7ec3221a4a0e127f2c3d4326a069a96a341845e748412ce8d0f926071255adcafeaca8be824240d8bd7b279a3d11f2cf780b16198197db2b76aeb195c3a17ecff29fedfd2dd5b470fe45d28bdb303453ff8d55156e45450cfc71bac0151f6611fc8e87c28e08db489eaf0183017e6e464c9ec8424faef3aaca82112e06a5e2f9f69dba1fe2fb989819ddb0ab52379e860c6d3151d95199e19da2791fe90080cb9999c8d1904b4b79ec91895a6d36b3aea67ea21e10ea7a3107696f5f371de883b404fd8c', false, '2027-01-04 18:20:21.608381+00');
INSERT INTO public.events VALUES ('7d8d4c55-bc4e-45cc-b359-b90d9e749eb1', 5, '36d61fbd-b4a7-49a5-a8a0-ef2f8d829a67', 'cf2ae6a9-c0fd-442d-b451-f8bf2d8e185c', 'done', '\x017d8d4c55bc4e45ccb359b90d9e749eb1aeda1e94b04b92c03770fe8b16b3ba3843b7339d5f20af6ac70e2400ffe1821ba518d728191097e6b4a11122c6fe7dcabf806142c7931088d42beae337abe95841ab2e71e9a299b014190bc0ec1ce351d0b7f8320e17ba67cd4213046298deed115e40458bd59df4d6c65bce3b8de51faeef658b8dcaaee31dd15f7ae7042c0ea581a736b2b79fd93903c3fcb9ecbf36', false, '2027-01-04 18:20:21.608381+00');
INSERT INTO public.events VALUES ('7d8d4c55-bc4e-45cc-b359-b90d9e749eb1', 6, '00ba2d27-e3d9-4aca-aa0c-00aa3e0ac2af', NULL, 'operation', '\x01000000000000000000000000000000009e10dc9ca51a21c4e333ad1597b745065f1d4083696dbaa5185d6b348d816ea6e60065aa5450b802807ad607c47d94a9d87a2050255abc1f8fb0f696f6edaf89af56c0cdd0d0194af10511d40af4557d49285c92e53705c420ab8bea15e9022c6ca0ca5fa5051a777871e06d1ba341f7ff56e098ee6a5d6e592768bcc930d8191e5d108473f3dbacfef47e767784638aa62f848d9306e5ae78c76dcc69d3386e90e1675e1ba507d960e22b298581d38e981b39ce1d4e482b23b46e8b96d6c96e2794489b', false, '2027-01-04 18:20:21.641965+00');
INSERT INTO public.events VALUES ('7d8d4c55-bc4e-45cc-b359-b90d9e749eb1', 7, 'a69afc9c-3e13-4291-b869-8863fb52a3df', NULL, 'operation', '\x01000000000000000000000000000000008391f78f9d8d23f647574d009a8dd2e8d1adc491c5a2891083d501100be7f5a5fd4fe426a188facb212186040006838be6fff160f92fbb0e1290d94f1c786e756ade7ef7ea1ed3dc20303350eef6dc4d4350da33e46a06b5a3e17ba3f33c7e63bd6ef6b9aa07eacda9c8900422a537e6e133b56add3c0f964a3b6ac0efb63bff97ad13e1bb55cc961d49e5f93d090c643d79b772efde5fc3cfdb25ef0730e1f753d92cbf447c7e238979dbc55e00a80acf32cb8d1cbb21cc8e9244a40ad0434b6767f49fd7', false, '2027-01-04 18:20:21.647043+00');
INSERT INTO public.events VALUES ('7d8d4c55-bc4e-45cc-b359-b90d9e749eb1', 8, 'db4d4013-fb23-4892-8107-0b8e95e00642', NULL, 'operation', '\x010000000000000000000000000000000014a25a6bc0d2789431e959fc934ec01de180673138bb0e4d726af89345e41b71b98fb395b04e15e88323164b04d71d9825ca5f7d57ab4e253a4a5ebae662d7b7993fdc8fd25638851b4af520f6846aa425aaea0e8212e01ce17b8f82d0e729c660c6b9b6f31a80dc3beb2f330f056d40fc654da259993cdbac2174fc2ddac13182eee69a4198c4b07ca005e75e85ea15de69c8dfe8e402008f9145026f7944ca19723d5f40c048276ff52366d8ac7b288514e51c9f457192453e55877162023ecafd10b37d1d', false, '2027-01-04 18:20:21.654661+00');
INSERT INTO public.events VALUES ('7d8d4c55-bc4e-45cc-b359-b90d9e749eb1', 9, '10c898e0-74e2-4f85-984b-6debebd52412', NULL, 'operation', '\x010000000000000000000000000000000059920ee215206a0515148927a55b2449678c4c5dc3806bcdbf8ae5e82d74c6d8c8ca16e097d5765790c090318914c3fb1ac8912db0b2f0966cbc9993b9ae00c3cde8b0291db8f80985aab8e1d63aaa07e05d4598352943d77e8974f18f925b761248bca91b5bf62ea3137994cb9676876e17add4ca276970a5e308f359daf7f82ba1f1b7747d37ce1ca6e2ffb3ccb5dc3e9d1f23c833eee5b2c02a99b80a1b3be63e6d7bcee5804934c01aec1f42596d2bff818c3c2745fb800a862dad2760c7c3b7370e4af3', false, '2027-01-04 18:20:21.659302+00');
INSERT INTO public.events VALUES ('7d8d4c55-bc4e-45cc-b359-b90d9e749eb1', 10, 'dea1bba2-792f-467d-beb3-15f28fdad2e8', 'a5d77c36-43e5-4eeb-98ac-c3800d203c30', 'message', '\x017d8d4c55bc4e45ccb359b90d9e749eb1506de8d5f92f3e75629db2cafb3648a49df17bec1a2e1eb3cabc03dc044b8678b3ccff3a692610b50c606138204e9d9d214e7df5747b0ff65639c0b2f7703d9d3fe849c394fee6bfa6d455f6390981caab46c26677c082c4766c27d272f26b5e89b751dadb2b1d1bfa85b6259c8c21f7655a7ed6ffc2bc3eb7c1c5781b5c2c98a9857e68f4f7f533e11ce3b35d38f6488effecad89047755618e937863aedfb31c9b94f39a4b1502339c215f85c2fa497f4ed7dfcffc10e0899f6f6c25f270acbd484daa28797170bae9d781170f254973f6fe7c58dd567b1d58d154a0f2417d0f143130f86ec3eb4828000fefc3ef131f1c0b35974ec81e92b45ea48e149fd23d96c51047237c852d3b2db25afbf17f310a0351019ac94254bc796321b516bbef38a28a359b7a8350567f02cc2d847c2952bc3a9acdf097f5c491bea319d94766a34826bc56ac44dce5cfc83b8b2337b7f571a498ed5e4e302cd1a4ab34c9bf53d98248ae4707edc289ed0a4ae02884ca3a9f7da37f6260fed23c46e92ccb8eace07a92ca696ccddae4bce612e012c345123e676b208aedef22e30e379713730e15c8a9299eebf6a92b64bef2bd6b10f857b629eef18ebc2f91060d2f40247474554e90f79397bb5eb2dc912308a91ea32f9c69cf1b6522d7e296bacdbb35', false, '2027-01-04 18:20:21.659302+00');
INSERT INTO public.events VALUES ('7d8d4c55-bc4e-45cc-b359-b90d9e749eb1', 11, 'a7cdf979-15a0-47f6-a0f7-5b95aeb0246d', 'a5d77c36-43e5-4eeb-98ac-c3800d203c30', 'run', '\x017d8d4c55bc4e45ccb359b90d9e749eb1f0b4ddbbdfa66b5ed010588f99dec527c54a3553d7ccdfc5772c57af72e6615d6c130721681043c6b7844bfb3dd65f9f48953d6b78471f130d524febccaf3a101f89d41fcdc09cfdee6ea25119eafbda6f0c3d2aa9d57a01b85a75', false, '2027-01-04 18:20:21.659302+00');
INSERT INTO public.events VALUES ('7d8d4c55-bc4e-45cc-b359-b90d9e749eb1', 12, '6d05b965-1d7a-4dff-bb36-5bd8014e6aec', 'a5d77c36-43e5-4eeb-98ac-c3800d203c30', 'message', '\x017d8d4c55bc4e45ccb359b90d9e749eb1f5788e1348395d4a6c119c9859364f6621a4c68aa2524979144518c2382b54a696abfd792cff9cb72860c29d179e595c832e14fc3232875498e03dfc1af2fe84f390ee95bf17033f7a324147446d48f206c78d06cb2dd4e014185f874fbc20171ecccff6a8257c2610c3a96065ee8dd3954a19377ca954753add34f0d88c0cc098663a8587543f9e3ed912c54ceecdc8017c19753cd1ec72decd1a3dd5288284770c5dc1c13d8d12eba9151205cc6dcc3c5c3a763da95a024bf5ca8fdb8515151327b8f29ae0078bac3748f2e5e037cdfbeaadc40db3280e9d772d0629e370f75a30d418602c85e6937d01988c9957593d5403f2d44e1d8948c07ec54258aa6f7d3ab9bd7bdee8f8a8da', false, '2027-01-04 18:20:21.6701+00');
INSERT INTO public.events VALUES ('7d8d4c55-bc4e-45cc-b359-b90d9e749eb1', 13, 'a559cd94-7333-48e0-8ee3-ef5d45e5ce14', 'a5d77c36-43e5-4eeb-98ac-c3800d203c30', 'done', '\x017d8d4c55bc4e45ccb359b90d9e749eb1ddb2e8eabf43b0e8a2a31cd8b1067bd60d3aacc8903df64d79cb93923d01ba9f10cba20bff09ec17edb6e4abde58853be2d95dc156403a66717c3a3e5a90451639d2f0f049be93df7b674508536a3785d06fb2bf05a965e44f0b864f4619edfc43143b96a4833a49af51113c6e09dbdb85c5418311f9eac16a5869c8919bdd5cf4d7a7da383a54316ad3113967e6a98daef9', false, '2027-01-04 18:20:21.6701+00');
INSERT INTO public.events VALUES ('7d8d4c55-bc4e-45cc-b359-b90d9e749eb1', 14, '81f987ab-be83-4b99-84ca-6c86dfd7376d', '29581452-43ce-4f3b-90c4-0a03133aa129', 'run', '\x017d8d4c55bc4e45ccb359b90d9e749eb184e6222e1de7fcf7f9ce5bb0804746e02ad06737081065fc56cfe70d3bc7a5784e3ea2d19c8c172b796334f4bf87df54e8b5835a06854deefb9962812b9efb16d8cc21a1556e9f1c1e7e080c571f0e2887bdccbf8eb22f26ae7b', false, '2027-01-04 18:20:21.685518+00');
INSERT INTO public.events VALUES ('7d8d4c55-bc4e-45cc-b359-b90d9e749eb1', 15, '33ab6ce1-1cab-4765-8af7-e4a387e9421a', '29581452-43ce-4f3b-90c4-0a03133aa129', 'message', '\x017d8d4c55bc4e45ccb359b90d9e749eb1aa3f5f69e139ffec588b1609c0d0ee6308a59040e68fe73a45e30c5588fec4c0780bfb64fa049786ccafe33b3a84bd7cbb8d4ba34e7d0e0431b687b638e1d46e1c7526c8557f562a591a0c947b4cd5011aaefbbe18820e0a44f00e0af65473de284ac553f580418efde9399bdb808b7a64d794a8ad6b4a6dcf08fbbe821cb44b279cbe2676c46f508efb6e7d8767a30b5692a5298fc2738bf6ee156349e2258b5ec255b849115aa65dcdf147c852620d01961540dbe8dfc26a262cb767c00d0deb59ad2462cddf2429a2211e2570b6a6a6955df90cf8d63b49254460cda5c7ed3b57835a569a4a420ee6c88445', false, '2027-01-04 18:20:21.685518+00');
INSERT INTO public.events VALUES ('7d8d4c55-bc4e-45cc-b359-b90d9e749eb1', 16, 'da30dac5-5ec2-4044-90f4-84f547d15477', '29581452-43ce-4f3b-90c4-0a03133aa129', 'operation', '\x010000000000000000000000000000000025a0cb87d13fb5b6374c09a2602823abcfca80bc757396897090c1179307243618e049446cfc2af72a1dcecb2a82009a4570de94c9c8e732c38ce067453c861bb0a5743b1e0d5b3ba9966121f5235282868a1901c45835325ec016f947fb09ae46b2b9fcdd53a25dd202a14a400554df787ddf86cdc4d6637fd08a1d5d8e351a9aa8feef2ee522a215a2c2686c4992db231ed2cd3df6e139f3bd465d1eee4523cbf2ff0845d932ab8cd766f72ccd81d00903ea19b9dbb2790a575838b17fecaced2de21a', false, '2027-01-04 18:20:21.696958+00');
INSERT INTO public.events VALUES ('7d8d4c55-bc4e-45cc-b359-b90d9e749eb1', 17, '8dcdfdf9-714d-4877-98fe-af4210c2cb0d', '29581452-43ce-4f3b-90c4-0a03133aa129', 'message', '\x017d8d4c55bc4e45ccb359b90d9e749eb1979951383c89f3008dfa36dbe84df97b241fbb568a4c19923ac9e1761a5d4b991b90926945767b337058c1e2d39e9d6319243cadb49253ba407c6811b43005d35343f8ba1a2a8581e74e7bd1b22d806e8636d91f66eb093c7aecc9cb831434db97c9e4c4d7eb28c5a8e8a306214bf3139615d1b64b2a5659a77ef7fb64ee261b3f4252af9526d7cc4e4c69025cb746058301575bdca5946be4d8dec13d4968592cfaf34e289572f6e18a2aba54fec705724710eba3b9f5561d8afed8f403397f8753399bb42122104c21859943cdae8f37df5b1f3698b510f339327f4d9d78673e61019db6fe7c70d0c9bfcf0966e78cd96a09ad786d3497f283e6d246447a4a61feefc98fc1b6830404481aae2a8e4a86c148132b8dddc87156f06830a03aad7ad6e369797620821fed86edb6b01da89e39519e3f7c6a466b942cc99567f4773ed7c57ff16b5ad03a4ccb5796470380134de5e4bf4d077a4314410597', false, '2027-01-04 18:20:21.696958+00');
INSERT INTO public.events VALUES ('7d8d4c55-bc4e-45cc-b359-b90d9e749eb1', 18, '41048a7d-9a57-425a-afec-63e58ab18800', '29581452-43ce-4f3b-90c4-0a03133aa129', 'done', '\x017d8d4c55bc4e45ccb359b90d9e749eb1da135a53592960416297716edfda5297746f43ed18577f6ba2f1454894484689257469c2809c4b127ac283c170fe777d68fbe4f8170e6e112f7ce34544c9aeed26703dd157e44fdb274bce0393fc8d6fb0f70f632a45bd3e6e05d2ecf679acc5ac14fd401d6153c0597d26b4b042ed4d014d1a3d001bdc9265832ccc53c3b011cad27f0b856a7695e9220b640d2b47', false, '2027-01-04 18:20:21.696958+00');
INSERT INTO public.events VALUES ('7d8d4c55-bc4e-45cc-b359-b90d9e749eb1', 19, '2fff78b2-fc29-44af-a515-91fd26d741bd', NULL, 'operation', '\x0100000000000000000000000000000000f49f74427e6b4b68963aa93c2833f8e5b7de6e8df42e490ee242cd7a6f8204bf41ea7ca66f3ef24b9be3568ff3f9cf3469f8b3c79334393642d39b79f74734c1e9fdabf79fe94794d4a7a26833e3dd706a2263384a665f388ee117731b1e060ea62a4a0b7875442104a7fe98c0d0a7a8e39fd17f6e26fa9f78a91a18fc7a14aba9024b58f176db929186a56512146babb865176cd799c4d71d2061be16e9e276945f86057a7a1f039051a7b203a7b8957d2a1c3d7cb7b26ba90482c3dd45cc320eb71f88', false, '2027-01-04 18:20:21.706866+00');
--
-- Data for Name: feedback; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: idempotent_replies; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: keyring_holders; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.keyring_holders VALUES ('06971876-9114-4186-8737-b2ab9304e5a7', 'vm', '{61db751dc713}', '61db751dc713', NULL);
--
-- Data for Name: keyring_keys; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.keyring_keys VALUES ('61db751dc713', '2027-01-04 18:20:20.889409+00', NULL);
--
-- Data for Name: knowledge_changes; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.knowledge_changes VALUES ('3d6b3d76-b700-4af2-afb0-9e4cf4482ff2', 1);
INSERT INTO public.knowledge_changes VALUES ('bb7cd93f-5b74-4adb-b27e-9367a53ad2f4', 3);
--
-- Data for Name: known_payees; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: legal_holds; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: limit_tallies; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.limit_tallies VALUES (6256611280992738959, '1 day', '2027-01-03 18:20:21.700096+00', '\x0100000000000000000000000000000000f73e6efc5dc0c725bebe46bfd73019e1629db0caa1ddaf238da7ed55c816b24454ce01fc0a8aed783304e45822fc61941750bdf373a79e7b419cfd5325a4ace0f413b4162874f100b36ee1b812c435935d49341a98dfb6d8c06904b5fb');
--
-- Data for Name: memories; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.memories VALUES ('aed8d4ad-29ef-4937-a94d-7fc3c4ee2399', '\x8191d4c2214b90bade41bb2152ca1bbe', '\x012b499ae15cf5511da743e27781ef236ab483074616ac7b32b9b71d98f2bc9c9c071b5f3a712fa8f895d136dabde5c8978a51e2d445603784a3d628b5818196ff37a80f120254dfc14673eba28cfb1151992d8ccc6289e29d8f9154f320203e751a3776a452243204fd1d5d9bb94cc913ac44d6c843199ccf2f789d30844c9f16081f1da029fada0b610c33a9714d41a2040551900bea70', '2027-01-04 18:20:21.561409+00', '2027-01-04 18:20:21.561409+00');
--
-- Data for Name: message_counts; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.message_counts VALUES ('aed8d4ad-29ef-4937-a94d-7fc3c4ee2399', '2027-01-04 18:20:21.564732+00', 2);
--
-- Data for Name: notices; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: operation_revisions; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.operation_revisions VALUES ('091a5b65-43da-4dda-b03e-b6019f1e9939', 1, '\x01091a5b6543da4ddab03eb6019f1e99396041054ba4643778df310fbff0c693c3cb5a3137f6e9dc9948637a5abd547388257bdd5a83c7f35692b8ecc955618c00de59d89f8789e36999e33d8036be8d0b3e44de369c2c33a1bcdf820811dd52a5e4e60f7908b6ece1505b1a0b3d037970362d28eabdd48857e2b5085065cd8737bb2b8aac9254c35c515ff62d24c7d407001606e99e3a23465fda818068e0cede0368c2a77ffe49fdb35f8dec314e9b55c60543ae4584c8b673ecad564fb9540807c1ef175faa88af9bf94b3dc6aeb38d103d38fe9cb5bbaf64a4b49d0dd24f0442c8df310bb8f0cb718529bba2ebd0583e352b93bc1e14c4964af26a853dd1dda2fd99d96e1ab7b886f143de031a70b71fa1fc97bad4f9f1643d19fcdd9881340b7a0ba950fe048b65512cc235cb09b15710de633c305a14651c491534c40df2ce10fc72dd6220c2b1c728bc790dd21aae274a0c10b0cd7ee8871bfe52ec033c7dd3f16bec0e49ee8c85ae94fb3f053aedd554802f6b373c42730cfc1063fe3b54800a44ebecb8b4cc7633d909794d99698bf7f5bea6bdce4aeeca401acef9645a4d1ab4b7438c7323e8d7e0b189c419a8c57c562de862611628b82e1ba17709c2ffc169eb0497d70b61fc5b29f56d1b16e9eea5c909c0a473d51990bc16a56919cd8427eb33ff679246478e82d418e84f45457a99765f6cf959d4c7a55034bb515aa28d9cfbdbdd918c4f2edf554c1070cf3a344b431bd65f7ce0f10a7d3a482f39e7130c2c3d0a735344662965ad12dfc1eeab3aaa74e4855103925f7b7e602154fcc229761573dcff789d6a7df2229d1c9c5db1e611965a647fa461e560871a0784ac305917b4ceef7375c965bbcf09a37584c767696acdc300bf5a96b1c548945aca286fb2b663f5276520778151d23373363da5f1eb5845981709d1540d3e72f657c97417dacd04a8ecd26f2ff37ff3d233b7cb81f534746a958976db5244d670d990f7886d5184a8e18955ef2b4cf8fe47991867f78f1ca10eecbcfa6929f9aa59420e0a346f08acd99b242743fec5a997c5a0fd0aad44f9989d43d1d826ab3789945b2e64dd22dd5393171aec2c6c817adc84d42cb87465ed176d0623a49739b0e9ea6b28ee5cda63ee30a242c38f9bbcad2dfaa1eee94ec67ccc005712956d9c4133c23e1c4dda9221daaf1e74ed9f2cebbe3227f41f053a3ed44f25120f0bcf2119a76872414718c51921cc42ad8c2dc51c27ed28b3c6de40bc768e4ada6f178ba411d86ed86d5a06b42712403e4d7b57356057e41e633df928c6a0b2e30275407f21d9161ad200aa4b29e684edcf25aca12d56f64519e185bf67274bc51473ea2bc9f7a791e790fdbc5258f68b94dac86516f6ee44314a951152a011365ccff101bc81bc388d3a548b7564f31a2a6cbd136aa5335b7d2f45fe9c7e21a8c9c171ee73d97deb34a8d62a0b36686eec54bbdd75d9de0030662df84b507ef4dca34c3b73e203998a9ee8b6d5ad27988359849eee6a65c3b63d7beeb06929657b5689429377793d5e3e3545cb7a625295c7a68e2855573058bdf659af20b7a1eff7d16b2c1fbc165721fb1f5d441c12187f64d1526cd2d3292ec07a95888dbeb2c143133270ec6f11a595117bd7493b47fe2944f25bc3b229f60f589bb479d22bcfb3dd42f1cbdf4b1b4eebf904397e7c5c2c3b17f917dcd7982ab186e8b3d0781d39c5058944d1349ea13c1f5238bc749943bd65839c60cee46f62dc966c4aa95ed3c8c56883296c3df09b18f08d23887cdb0a93f62a925487a7cdd41d240b0480e3eb4f464ef58b0a3faf5d7bfd85bd6eacf3fe1c81fb56dcc3f66d0bf3e7b50d930cdfc98cf82400c1c05b386b5662f24b8d63cf7424662f910d7e8df53ad6a425d3c38bc4c266c1f7431208dcfd39c1664508a19731b26b972e4b5d2a78bf1cb8450c8589caf5411498aa6218d9ea417fbac7c8569332aca8d95d9fe73d7f45d68d');
INSERT INTO public.operation_revisions VALUES ('b1694652-03b3-42a3-8775-fd3ca3017554', 1, '\x01b169465203b342a38775fd3ca3017554ac22718ae18c43dcae814da0364e977968d75c3ab576721875e8121688edd921a64eaddf9ab3f20797ec92471131f243826d97614752639410a094297781f012a414420db606b4d61621eecfb05e437fccedddedac64d3a2624ce5e64ccd4aba0924d5bf2bddf6f08e5b0b25547af1d33abc2598e7c4606a8dc64997259833eeece38a3f07e7cfab0d426a45b58647ebee84a87985ee0266403236e5e6b67fa2d2bf36810b7cc0a86f79f9eb071c56b5097f8b8f0300001f7afccd7b3c2374d246e6c6393c0676d4fd9c49de5101d192a73a132dc41de67c4bb996e50f728823a3dc94e7c14d8bb6bc8c32f83ad26ae81c578cac003b62ee2d3a4ef5e9c9d3ec9850a6d038f627b2229f2fe2d5f6c05108392e462a135e860c82b6fcc610153736d04fea2b28c43a899bfe2532e119d360acffbaa3bf6cc10c4dbb4bfce9e8d4017804527b86c5b478afb377cd5524440f3bf99ff13e88ed8c75b96de430f40bcfb9738be5e7aa41084353d5ea6cfa5420f7301efe77a46e8fd382b3e0840ab17d5b1dac6425b6aba1a24853a613bb7e75a82730ea4797b0ca29b4f482cfb74280eb54dcc4866a94e38997957bdf22b353b9a795a38da185e12f0408ff011fcf1b8096ee8b5416b8e099e82a390fc8f8d83eb731c84c9f6f270076ff3fb9566aeb2d15eecdbf94d9c90b4d598a8eb7b222b943959f5900e3e55edd798b9f9145d769a1427854f684028a2c22a4886101069474c6037099da9714884b0a7372d51878583a534c9278902abff37cd57132a7aabbf98352270f51c40d5cf3e5f5c5b3bdfebcde0d5969b0846648b443ef40798e4e9996ecede89afacfa25b3d1aa137c4bd3d4b8062d6468d2c7e2019ba30f33bddf572ae84bbc8e2f5550906bd4c14c67d78baec41093f175ac4dc30ae6df2bad56e638fc5815bdb792f388df7f85097a8a81968b8461393fc6f4a6c0c2ef5396aa825ef26fb9e60cfb56729bc8a59b1b172094e1779926d1c8b3a3931c9786c83b2699759dbfa40d89597e9aad3ddb9168fce76b7c4f293d01d99f00a765c7bd77298304dc62e211943bb0fa2d9c872442664bd92d91721e7aaa6ee36047714daf43e1b6960c417d15dd26aae6b2b575038b772d9d99e1c98b12ad8c30778d8aaabc0ec2abd05c39b11f434611998009fcd2adb8837cbb0aa2e83c5f00b21f11202977cd57f51235ee477e5c547e5fa450a5b449b6f7f5ddfde2ece7663ad68c6496f34c1d7e8fde527dbf1af51496f326852ce40fd94eb52b1b19f6a5949b985c0f47ed64c05b9818993e1f7e38914c06bc09bbcdac8cf3ecd3840881ac116e91bdc54fd46ff880b90a554b92fb3df60b08aca55f925aef637719ebd6e6a2261aa0b019fd407a4d02799ba323c0c3db94dd4b1ace03c837472ccbdc07cdbc4c1c2da89e9f9b207e0227041317ade57d9f799ed03a1cbdba5f509a465d1eea9f8b2a52fb756294aabe570d86b491fa93b1d689b42fc6ee8a42f90b7fe0affb27ba216589c6ed28c94388bd2fa44f4269234708a883ac314e182dec193279e23a54627e72210b6ddd7b7c38d86334bfdbb26426f30946a196aa06971ef40a19bb663476943976e41db42ecb310af52f282a9997b3a4d238ff617adb4dd6156d5b7a2300175146e30d6a0f42b4fac37a41a631cd98bc9be9793cb62cab8e733361115a31222f02053f0bbc33275ffc1ccbe8111d62e6d65bfaf38dd8e453068bdca2965a3565e033c5ff939141332412b5bb8362149378eca5732b59162da504c715805dcd856540c1b94a9f56adf639e4fd3f76c2f53669912956ce6f865b3a001a6a3d50c1755373a0a89b71935faa294de30f652cf8948238e8c7203a31619a4148aa4330fc1615ebabd940b57d63b88f55a40213510e5433159e88af53bc6b5096f8118673fedcb06f291a51e0538b317ecbe55fc3650bc00a22c');
--
-- Data for Name: operations; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.operations VALUES ('091a5b65-43da-4dda-b03e-b6019f1e9939', 1, 5, 1, 'succeeded', 'till.pay', 'aed8d4ad-29ef-4937-a94d-7fc3c4ee2399', '7d8d4c55-bc4e-45cc-b359-b90d9e749eb1', NULL, '\x391b0d28b9d036dd0114baaf7c78ec099af39f49a284fa7df031b2d1a3f02eb8', '\x1ce242071f69f3f45550d3c2799a612c52f86bca4f30836e5b75d03657a1572f', 'e2aeb989b85b65f2', '{requester,operator}', '{}', '{aed8d4ad-29ef-4937-a94d-7fc3c4ee2399,fbeeaeff-69c3-4df2-b91e-d6c6fc979b2a}', '2027-01-04 18:20:21.612434+00', '2027-01-04 18:20:21.658198+00', NULL, '06971876-9114-4186-8737-b2ab9304e5a7', '2027-01-04 18:20:21.655295+00', '\x01091a5b6543da4ddab03eb6019f1e99395881957ca52b2ecbf6c6cec02700c540e2f1fec7ebdee8f5ca68fba96a0a72eb6eb974eddaecb5934d931f99926d59c0a8c14884f8d7f9a88023183ba467f5ab2b82779e4be8ffcc85351af91f5a797ed24be6627e81d54ab7f0d6f9384e6214c693948c5437642197e76dd63bddd1e35dc0b19b6ea67cb2254307f0dd0f15b8b9e2531e808784f33b6a9d53c753c40f5494f2949e3975081b43463c8934eb7fbff6fcd4c72f15ea66de8e36ddf19143269133600597e8e4b246ace14adbe106e7dd35ed24c2f6763739f5a6c3e4eed95cdbebb86a8360fe603c56c78209144fabf0c74f0ae528581150a819b092e56ed52a25ced45f9b7a8ed0e402982777f7b6da2c2bf86985968c5e7c4c13c92c085ae4e54adc3e13c90396b85df1e6b9fe010be77bc1ce7c681bff67a5d3304873a41462ba2be90462f00d03a8bc13274285e007017430b522c64fe8eb7c1a8d4bd12b0cf47b5e1fa46c8888b3b258f8ef2fbf2201e8703398f776591ac08e2436ac9a016a3f4de91d32a64d1f17807f3c41a0d8277c6d76318e3028b1eba2b7ca0b89668ab47898a32e07058a50b8924209f96035b981e7b5026a9f2e99f3f576260c6bdd080b436a201189c260764d717f652723f93932fee92b3ab31749ff9a5a8bb171529721fea2f045697d46090a7506493f1ccbf27334b5a4d9d07820f0e05b441ac446b70dbdf309c9b1dff5bf1cadf8b73f34a2f4e6475e724cd43a82f53e2f8fe1b91965e328b4b20680857769a10b9c2f5908249de1ceb956bc515943cb3037cc427b6a65c8d23b2a1cb982878389f03f182551da758c5eb06c8155faa129148be55cec95c1e1683eadcdc5b926978b9cb80c2ad0c3d6188407b1618017dc836683c6e19ea3e3a6e797680108f1d2bafe534f33365901d54f296b7f9357c2622bf7b72cee5b30022527437defe3f4792ec91a80c3a06618259f4256e92d71b76498c6c5f0183910f04acdd1dcd3624d126e7fb4689486e560625f857407abaa7a6832a7f9b7f88a51409c89274d0d81962ca36b');
INSERT INTO public.operations VALUES ('b1694652-03b3-42a3-8775-fd3ca3017554', 2, 2, 1, 'pending', 'till.pay', 'aed8d4ad-29ef-4937-a94d-7fc3c4ee2399', '7d8d4c55-bc4e-45cc-b359-b90d9e749eb1', NULL, '\x0159419a12d2989b2d763877dc4b98c6af027e25392b0145a046ce99dea1e967', '\xb4353684727e5c636f8a300100b0dac23b5ceecf6cd497353e8b8a59b392542c', 'e2aeb989b85b65f2', '{requester,operator}', '{operator}', '{aed8d4ad-29ef-4937-a94d-7fc3c4ee2399}', '2126-12-11 18:20:21.700409+00', '2126-12-11 18:20:21.706609+00', '2126-12-12 02:20:21.700389+00', NULL, NULL, '\x01b169465203b342a38775fd3ca3017554f66b9af4ea8ca15bdf2636bb7eb355b1841f92f716850d16b8e5b0aae3791f5833a639ef281b99bbb244d098262583bddc44f3c9dc8f8c9116ba7bec74420cfac9a7785f39a8e7856d32e110f5879ad8e8eddbde4d8de2f18c8f2526c9b30669c31f6704da7e5b3f27db1963486e0e1289fb3bc248ba4d839ff750a8b219e9229215a86d4f61c66965c6eb055ff4e046dfd5cb6c8516971bc0197b00bff66d3d9a1273906731583c8b796052672a4bc18aa0e7543497fdfd7c7239d3ccf5e5becaf4dbbc81403cf18e80d3dff2769b0b10fb6b72dc415d084cff15f2b2a4ca8b531d4263d9add8143f86e38d14fb26cf55c4c9177336787ba45d11ec4c2cc37c7ad1d629b6be0366821e1cfb30de87c316dc0d1c29f134f28fb969e0a33c1d5b897357ce0420b5f20f9715a4635cf1dfc1');
--
-- Data for Name: passages; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.passages VALUES ('bb7cd93f-5b74-4adb-b27e-9367a53ad2f4', 0, '\x01bb7cd93f5b744adbb27e9367a53ad2f4716266db02c64b1834b7371b360432f185ff9b143766c31dbbd807db96baff274585d6c37bd23ee64b63bc5ccc193d9c696e1f2a7af5ffe90afa809461efe836b61de0b19eb5d3cd0a421a9077a6922d6e58168a29cc7f7f456ee3f6f33468196145f5ad1d65dfbd56619b5d53e387ce699abe5f7006265452cff7524998e3578c9f0eab046c3a1c8127a382a2bee64c8ba28a064811');
--
-- Data for Name: people; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES ('aed8d4ad-29ef-4937-a94d-7fc3c4ee2399', 1, '\x1dce7456fb18b5d34e97137db3c29bbb8732493d3a91af190a8a05a33035c845', '\x1dce7456fb18b5d34e97137db3c29bbb8732493d3a91af190a8a05a33035c845', '{employee}', false, '\x01aed8d4ad29ef4937a94d7fc3c4ee2399258b3ca01104be93a4ff918d8bca6fd6956e732f7d735e223605448db0aa4cd7c8694eef57335d16d1bd28e73136586891d66d8edd7273618ef400f4f11ed255afa447638f849b25cee406b261cf2c131d9be19e0407b83256edb643238a86c08ce260675ee7aa505eb544ac0b3835db374e829c50ccec5d59f4b10ae62514a740e449daf2d9c8c83982328833b76ac63faabb2fe400b3c6c0a47d6fadb07f33b48bd5806e3a0c4438531de26ec5a5aea2cf8b18624f9f4cf64e4e120cd1e467c432514894303aad4e78f8e44827ba343b31d191bd13c6ad205d2b7ac10227a121b07ebb87cb75f0e77c6547045f1379f9062e344685fd2e2a09f6a83c5ba4bbffc92d5c234f8b7f55425a401f3496279b7c89469b3dec4b97ec');
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES ('fbeeaeff-69c3-4df2-b91e-d6c6fc979b2a', 2, '\xe1f32acb991d6b3bbef9288d10f624dba3a3f32972ebd7ee2a54e4d41c569370', '\xe1f32acb991d6b3bbef9288d10f624dba3a3f32972ebd7ee2a54e4d41c569370', '{operator}', false, '\x01fbeeaeff69c34df2b91ed6c6fc979b2a601afbae35435e614867eb379471b9fe9ed41af504213a97674e3fbb654c903ee050b7a768a2a3ce7d1f7397ff3174c985342faf106189a32a5d1dd31908c28f214cd0b9d8a8256952a21bd896f731774fba9333df4e88ee631f26a039f617747c9c06ed463df66097a222e2387f1e4d323a1f79e0117ffefae2cec5a718d38a96fa9a6ffcfa459c0cf607cf44316acd8d12339f2b5596fa7e512ce02b128f047a13ae59b4b7c9fdd756150f5d3e2b3ade77624d1fd37f617e6bdf4ed8768a378ed1d57dad4e699cc98a9d7aacbba10e1e9416145c09630ca8199735d2d58f22a23934ef57d754615f0260822d7b4cd5279f00e1c01c06a68eeae01da48a041404222884a5b6c315d0253f4b3818679ff1b2fc61295c37475e79');
--
-- Data for Name: policy_versions; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.policy_versions VALUES ('e2aeb989b85b65f2', '2027-01-04 18:20:21.266874+00', '\x01000000000000000000000000000000001be6b9f093094085cf32d1a474dda4d9a34d903af041980e419c2613798a391761051c5e6cc9d0829cf9732e194739c3fe82117cb045b6935c2c6d8eb4aae192dec49ad4a49c1d07dfd181323417b93884dcc4c1bcd029807c54aaeed8fd4759cf8f408cfe6a2761ce47624cd4d8f860d76a72546d93f5ab97be8eacc84a75b87cc63547af7a1d36cb6e51a97b42b4d4b3d448f8de2d00392bd46292df181f');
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
INSERT INTO public.reservations VALUES ('091a5b65-43da-4dda-b03e-b6019f1e9939', -6904335977262651700, '2027-01-04 18:20:21.659832+00', '\x01000000000000000000000000000000002d7ded868c31c92d36e7e8935dde1836037d50ec130d34aea4906e2b889f108ca88cc22ea8099e491045fdf979c851a8d2e9e651d689268cc2e6720b7dbba6ce88bc4c4e01136a7f75c16e07def9a07379835801fc4c4c79ff08709791');
INSERT INTO public.reservations VALUES ('091a5b65-43da-4dda-b03e-b6019f1e9939', -1050683136727859105, '2027-01-04 18:20:21.659841+00', '\x0100000000000000000000000000000000b97e47969842640c7c733ffd65e7bcae270a03a50f27863ef6a693a6a1858a8982388f8c3c09d3a6acbec8ce348ea9d95af72bf08653ea7c6efe89bca4e66a50a367bc006be010d313ea2b758a7493de3933f1f2d20a417daf9842ff5b');
INSERT INTO public.reservations VALUES ('091a5b65-43da-4dda-b03e-b6019f1e9939', 6256611280992738959, '2027-01-04 18:20:21.659846+00', '\x0100000000000000000000000000000000c80cfb85aa11df8d186c26a0233c1af62c84fc6b5b739c2ae8c344731c00ad71b91b2efa6a9ef12d8b5b8f16f45ed0a3f83ed1c2631e44842e09cf1eed9c86079fa26f8010e10959a832f7332ba05b4d690f4174238a7dab3c31cded91');
INSERT INTO public.reservations VALUES ('b1694652-03b3-42a3-8775-fd3ca3017554', -6904335977262651700, 'infinity', '\x01000000000000000000000000000000009437aa0392c2c4b3046a3aaef75d8a44097e69d9e1fcc487a2f324ea1ef341b604151cf7b637596c87bae0b3974634653ffc446a489ff31cda04fe0a9a25675bf2208229cd850ec20671dcac12ccae0c1fd76e5309f110e9aa2cb0b635');
INSERT INTO public.reservations VALUES ('b1694652-03b3-42a3-8775-fd3ca3017554', -1050683136727859105, 'infinity', '\x0100000000000000000000000000000000e80760205130a14619853ab29bf8e3531c238eb96f077e396ec7c0bd9e3f6a386004d004bab935f1b2dda981f53bc00752fae9887bb528f22f46947e95f5756bd9a2a8737e5561b34f65171ea10e82951bceaaec9833979b38449481fd');
INSERT INTO public.reservations VALUES ('b1694652-03b3-42a3-8775-fd3ca3017554', 6256611280992738959, 'infinity', '\x0100000000000000000000000000000000a6b24df047b02d4e7b3f84296cabd907d1a798eff4083283c9ab5503167a615a1e6cb8cba51f2238c67f149cfc643b72f3395eaaccb2603a7ccb309e3df3fc9e00c6db1fda749f1cb325d8724c15be4a8691b3a2f81027321f448d53d3');
--
-- Data for Name: retired_ids; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: runs; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.runs VALUES ('cf2ae6a9-c0fd-442d-b451-f8bf2d8e185c', '7d8d4c55-bc4e-45cc-b359-b90d9e749eb1', 0, 'message', 'parked', '\x017d8d4c55bc4e45ccb359b90d9e749eb1f1742fc6c7c303a14230d24cc85eb2344bf7be7b985b97c490199c7ad467a4560c770afa93a86067ee4b5b75631e0a4f916562b1a6226b97eafc63565043f4a9f31dc63f177949793a61d8239face3260c3c76eecf1aa38da691c1a48293bd4812b749330749ea553604c25dcd031d3b18afee664c17a39475b1d8d77abd57ecdb0cc05ccd80ec2a01cd4a7fbf0992cfaa258f829118d91a6f5eb1b5ec11548de75ebfecc7', NULL, '06971876-9114-4186-8737-b2ab9304e5a7', '2027-01-04 18:20:21.564732+00', 1, false, false, '2027-01-04 18:20:21.564732+00', '2027-01-04 18:20:21.608381+00');
INSERT INTO public.runs VALUES ('a5d77c36-43e5-4eeb-98ac-c3800d203c30', '7d8d4c55-bc4e-45cc-b359-b90d9e749eb1', 9, 'delivery', 'finished', '\x017d8d4c55bc4e45ccb359b90d9e749eb10f74ccfb7be77aaab7d5cdb9f45a0347b9cb7881d35be2a6b786f663551578cd389669b6027ba7e86e01a11429ecfa48cdbfb41542b6f15f0bfdb9f60a10a070f642076978d4a65f8663e8008e715a6ffdc46b', NULL, '06971876-9114-4186-8737-b2ab9304e5a7', '2027-01-04 18:20:21.660694+00', 1, false, false, '2027-01-04 18:20:21.659302+00', '2027-01-04 18:20:21.6701+00');
INSERT INTO public.runs VALUES ('29581452-43ce-4f3b-90c4-0a03133aa129', '7d8d4c55-bc4e-45cc-b359-b90d9e749eb1', 13, 'message', 'parked', '\x017d8d4c55bc4e45ccb359b90d9e749eb1da4526022d79c847a5684d4823b18eb47acb3e0004d94f4b7f18c6151385fb2956888b36b3e24d6e4ab69caa413ed76a070522feb2ddd83840b218cf2d4c4b49e5cb733126db5bba15ae91afba632926daa06abaa745dc1c79c6930575fe96dd654a9e0e26c354dfc35db1fb63bf7055f30c3f53856c4f260ed119d542a90d9cdef43b7050b9f948f426613d8b8ccf9d415d9e4bb13b1dc593f03ad063460f56ab', NULL, '06971876-9114-4186-8737-b2ab9304e5a7', '2027-01-04 18:20:21.685518+00', 1, false, false, '2027-01-04 18:20:21.685518+00', '2027-01-04 18:20:21.696958+00');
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
INSERT INTO public.stop_switch VALUES (true, '\x01000000000000000000000000000000000a3ae645bc980e7a3394dfaeeccf1ad48cbffd1ca36bf6b8d8058f9a47027b42680e26986182976159a24f7bc25f2219f1e6d66792');
--
-- Data for Name: thread_rejections; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: threads; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.threads VALUES ('7d8d4c55-bc4e-45cc-b359-b90d9e749eb1', 'aed8d4ad-29ef-4937-a94d-7fc3c4ee2399', 'default', '\x017d8d4c55bc4e45ccb359b90d9e749eb103b2c3f96ead36eeda5a8285730cd6d4ace9e82ff7b8247ea9bb82d649a5d5605bd1949322114a24614367f8954b524260922354e340e5e81ce51131340a22621b5f6e0bf9ddc5a41301224a2006ec0023923b2a720858a9609c484fdcbeb38895d9d9ca427b827d7838982d3d5cd0742e8c999e69489d4ff57b28d21fd7', NULL, '\x017d8d4c55bc4e45ccb359b90d9e749eb103627061ca8d51e9965a096a1fcafaf67840ec78f0cfbac740e36bbddc82edc28c65d8b2e67cc112239cf1882cdb781579f00250e02ffa1841ab6f472bb0212f01884c9bb64a8cad995f657782cb51614ca02a0ab51bd44620bd32fda34ca69e569bb949c9ff14e20b71bd72689a478045cc409313bea691af96045963ae09a1bf676cc47cd236cd1047760dccc8b43fc1de247146d8351923c7f145ec3709a0b970631e6e75fa24000398ec195d1bd2d9e506689c62f072de76b18b9a276660d3a807396a2e5098bf27b9d0d17d04c6d179a40def3218517f616f27c796c58786363802aa5514f34e33951b88977b5e0ddd430cc30db9f41c26f64d9a81862170db49a3a5cd47ba9927404184ff1137fa45a6dfa15fc1db5e2f860da4299bb6fab8f46f11beb90d91468cf5fdd1437f4236fcf054ae2767923ac44ea2d17f36fe1e6df6247303cf14865e98589695fadeefd5720625fdfbd58355c5fb5b54674cc23613a60811136da01598', false, 6, 19, '2027-01-04 18:20:21.563137+00', '2027-01-04 18:20:21.706866+00');
--
-- Data for Name: token_usage; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.token_usage VALUES ('2027-01-04', 'aed8d4ad-29ef-4937-a94d-7fc3c4ee2399', 720);
--
-- Data for Name: tool_pins; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.tool_pins VALUES ('till.pay', '\x60db48bbd860b7ca264696d2e847140dbee127776cde331b1599d31e8a0af160');
--
-- Data for Name: traces; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.traces VALUES ('cf2ae6a9-c0fd-442d-b451-f8bf2d8e185c', '7d8d4c55-bc4e-45cc-b359-b90d9e749eb1', '2027-01-04 18:20:21.567205+00', '\x017d8d4c55bc4e45ccb359b90d9e749eb166a766a59979022666dbda18ef69c21a914c9510b4e78e969e2abaf33fd22a2be0492b5a8359e1c43d5419ebddcb4c3295d6139ec7c7f6ca86a2961be22f33b51633d1236f1681a75c4bb734aba118601b9007b0fc8fc018b50927d2e81947a7f9f61f11b0386e0ecaee30bcaa09fe6a36e87e099ec36e70f6fd8d09d56901311fc568b824c0160ee842f12d0ebc1b2b6e3d7cd3a174dd88a925410a3d38ea9affc0dd17de3e399f10f7d23abf1abddc7892d22a5440520f32b74299e49cd688adb3bf14b3c7927e58e19ebf305ac4b6bd654978b742784d9f6e0e06d5e309408e1be3abf43f8d656c83cfc30edecd47707bd5ff6681a2197d2e563633d8dc235480ec5a9f28e1a9a57b487f7340c9b48b0e4a5edd69458c3a4fb10c2272f9d6a54fb3758e26eeda29bbf3089e24b851e122915c949ac6298f019c03185f0e593054b92807e3d11af5fdaab1873a63318197b8af1e8ea03b75e62f47ed9075df45c77e40a2c2906dcafb8b9198276ff5a8e771df1fd756d537b0e8253ae1a0b37546b6013dab1258fb39af7cfc7fa40ed53f02b9ba8783c3512ce4e2952f6f5b122e0a928373676958d2db208b37d3fb21648ffd03333f518597dba2021437010a6bfaea6c89390ae9c38fcfcf2095a69090cc8ecd1e4bee758c18531ac8c0afd8faa95d7e496db4d0f04b92e688b61eaf68b97c7470ce055c52e17f9ca04fb1a6d1d9253a45d1fe8565ec043daf9f075c788a477c66c5e232d644cac2fff707326bcaeecf6807909f10e7c013aa1efb7f1ce38b16532ab385edf084791abb154ba1a03265f91dc10c12bcdfa6ca2e831799a35e76860778e74f5817690d6d6f775438cbf21d19e16e4df078465d8990027e741a6a7f417b036057a4fbf38dee5210c6040cc8215b390f88d8b53b124cae990485c457fa20a443a4120de8baaf7014ca96908eba1844683c0ff30407aee717ef3ae052');
INSERT INTO public.traces VALUES ('a5d77c36-43e5-4eeb-98ac-c3800d203c30', '7d8d4c55-bc4e-45cc-b359-b90d9e749eb1', '2027-01-04 18:20:21.661962+00', '\x017d8d4c55bc4e45ccb359b90d9e749eb1b7eb788b88581d57f041d769e389dc9309a67033385440f6a3156fcc52b0152392599d3320965c04a0d6a3908b6073f7f7f2c19098dd4be7fe06903e77c4418cad54fc80290eb31329897456faec36bc9a3a8a1b0b3c247616723a269f7b626b8e034b8f53e8a7be7e48cfa68d2c70eff4ab1911193330a0e84e44b081d8d568a6267c053802806cfd30095c9531d25f0ee49f7f96ea669c0544ac57745091e1ae5b3c51af75d62fc02226f71d487c5e0f8558b37c8c150047531a70ddaa9ffd6be646d19832324209c600f435b88660c46579880d0a632ba1aad696684f1784be8114bb0cdb63ed161103f00fb355e243b560ac62c1e32e28a79ac1002f9e185552ce606aced1f56f9c4460e86d8a262189cd56889b020b21b788b1ec2a01ee4e7a7b2f3789c3c10cefa3a3bf374b437de74ca0e41d40f39f77218a15b77e3cff0d2a5027d308a203ace241210ab9eb0c8e372d82d5d6a115e6cbca78f0dd836b773e26d8557220a1f6d85f4348221332f1dd58ac20ec3ee3322b9cd3cd0529c74253ab69682be22ec5a910138faf38d9dc16da3dfb86ab10884d84458af418b63b1e5628757e6a723e5c1d320ecb66d2245673512351e2cdb7b06eb59a87515d5422cd4da627c94ee1515dd97f102fa93e43a377a19832b76c531224b397c528ccbdcbb3bcce444e5038f8e5e464762cbc8242726d64f98c227786dfafe2954ffe63d526a846afeec2ecce872ee9d51a2aed638611de141643f39cdab4042383d33c4480e42fdea0ca1b15829faf76ef8126f86486effb08e46b4ef42becee54db7b6c45a7b4b0ae45a8a14f48611221bddd253d353fc9fc7eb68a33a7244f03ffddf940d7fb99494dc5af4dc5c144291dba1c2b1900df28fc2b');
INSERT INTO public.traces VALUES ('29581452-43ce-4f3b-90c4-0a03133aa129', '7d8d4c55-bc4e-45cc-b359-b90d9e749eb1', '2027-01-04 18:20:21.688659+00', '\x017d8d4c55bc4e45ccb359b90d9e749eb16a9fa6095071649f019518b360b0db255828b298566275c2450f0437f36dd8f20e3088016cd38a61397a4f56f280c06ee511f020e51cd9d5e65655aa626e830c2e1352e27eaf1ea05c66fda39facc5b08a32db33d73c74df8057e93be02a07a62603e3f307faa4718a4d54ceebdfbcb1604e33c0033ad8673b2de496117ed5786eb21fd0e7b9e5014b430be05490b17ada6aa2108eac32759c2e5b4899058fedc3baa04f24844651471d2ac4280ba3af3b24004c0f23d7a656c94943af9aa421c7c573b0f5849e1ba63cad80d2c720771f9cf14eb88c5ee19cafbded9821e93dcd6fb7ca47ddd3ab1c1d63b570696ce9506a5591354a92be188e40c643ce4e9173744ff9971e2e985c7c32b89e3907fcd4083bcb8b7335e4c6faac68f1babfd1ee418d6c9b32ebff2e26743e54f8307a8edf3c18ed923b2fd9798ba37c818e40262e6788ee26d3d9c0315a6259713ab6fc7f58e9919666a59756089ba272be26be933a5d0716d17bca34c68a6cf854347f5a43b1baff75c8c2bd9e6998057b2600fa893db441a570108afaffbc3f3c37aa7cbdab7323cc9e52a4fb133664272ac00a7d48a7047ce54000c28a5841e1b228ed9792c673d46ca3063ebc9bdbd52df2c941ebbd86e0a3ef9f8eede0b92435c35ff6855e62ad172cce1c23b5f26d898ba02e53ed262c283ed8341e0079648b6aa7f4ca468b3881193714673c6aa1a11655b4c28d78b6ea64371b5102c4a076db8109548e9a5c5806ac3bae2090cd0c0977adc23922fa5e1988a7d50f4420ae7ef63ad5b3831749e636d6584f5a5670956633c61a0ae4e0bd7fefc1d92f6e26940a37b0c5e44efef6f9fdfa87930ba96ca4c2b58569f6594fe000ff7d21fc42a706f0d0a7b9d8d26591370494313038595421a7a26baae3a390a8d0eafd69562fedc6da0dbaa6f44720c16153475f4bf2f638fbf1cbcdf7');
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
