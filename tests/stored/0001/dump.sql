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
INSERT INTO public.accepted_copy VALUES ('a0263d23-7c15-4003-8020-c03a5db0f0a2');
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
INSERT INTO public.audit_entries VALUES ('01a2e78e-9c78-7dc8-9aab-aeaa866571ee', '2027-01-05 20:33:32.792882+00', 'tool.pinned', NULL, NULL, NULL, '{"tools":["till.pay"]}', NULL, '\xf4b52dd650e3c493bbf632e083d3b892b70d87aec5639dd746b071d6dfdd3c6b', 1, '\x2f7cafe446a92c7037e7c4e44e8c80612ab57be916d91fc813b1b915ca3eaa5c');
INSERT INTO public.audit_entries VALUES ('01a2e78e-9c85-7b78-8e34-973e6c5f9060', '2027-01-05 20:33:32.805734+00', 'policy.activated', NULL, NULL, NULL, '{"version":"e2aeb989b85b65f2","previous":null}', NULL, '\xb697a6cf8f211ac6c6e9ffe2e3bd2ed16c0f39917145e0bb1cbed205db37ce91', 2, '\xcc5662ae1f6cd5fdc71595134eab08681c30027352937598bb636f533ccd957b');
INSERT INTO public.audit_entries VALUES ('01a2e78e-9d2d-7ad4-82e5-9bca19b6ffe1', '2027-01-05 20:33:32.973693+00', 'person.added', NULL, NULL, '756cc227-9730-4436-9368-d1efc7495a78', '{"confirmed_by":null,"roles_added":["employee"],"roles_removed":[],"groups_changed":false,"password_set":true,"disabled":false}', '\x01756cc227973044369368d1efc7495a7830d9d55fd92c4d4c3c21b6880976ff0c523d578eac443b74887e89201d257e2b94c3234a08a6c2c7b26807a7f4de5b8f31949ebff0cc83491011e38d4be385743c32f930', '\x0af0df0d6b5248204d0e3ae760431a71f01bbf20f80e157ceea81e92ad001646', 3, '\xa67cb3316111b90f4e7b56240ed44dac3bd6a11acac4819e1529b568d21aa0bc');
INSERT INTO public.audit_entries VALUES ('01a2e78e-9d72-7f68-a84a-c0fb4f0039ec', '2027-01-05 20:33:33.042986+00', 'person.added', NULL, NULL, '4638e7a2-cf6c-4622-90ea-36c249e0fb01', '{"confirmed_by":null,"roles_added":["operator"],"roles_removed":[],"groups_changed":false,"password_set":true,"disabled":false}', '\x014638e7a2cf6c462290ea36c249e0fb0147d5042f19c1d576d0a8f7531e7c1ce86c90635f913f3ee514b3d1f8243c42df7da65832795c8cc4416ab08a2cdb4ba968c1b0b1fd9f2af00a147098e0345761e61200b0', '\xd2942e9820d26c92ef96c285e087e7ad42ccb4a61b8367bc41383b3c387d7fc0', 4, '\xbc9722cb92b526325e95d2a30eb0c2ec136c94951e351b868a8ff29341c78781');
INSERT INTO public.audit_entries VALUES ('01a2e78e-9d79-74d4-83f8-543ccc59739b', '2027-01-05 20:33:33.049309+00', 'collection.created', '756cc227-9730-4436-9368-d1efc7495a78', NULL, NULL, '{"collection":"44527d79-77de-4e15-89b5-bf5f4b3d1710"}', NULL, '\x9e4ec5a1715146c19aebb1b3138667edb540cc7c54231ed9b4bc0b5ff6a650e7', 5, '\x2f03a2d1bad878425e35f222f9f0c9a21660369733c1559fdef5b30505282904');
INSERT INTO public.audit_entries VALUES ('01a2e78e-a05d-75fc-ad9d-5fd0627355be', '2027-01-05 20:33:33.789383+00', 'documents.stored', '756cc227-9730-4436-9368-d1efc7495a78', NULL, NULL, '{"collection":"44527d79-77de-4e15-89b5-bf5f4b3d1710","documents":["1e511053-9573-451b-a3ee-b9c738165a99"]}', NULL, '\xb2e4c0cbfab084b3188c18536df032d83bb11b6e85e4ebe077e9b230500dc13a', 6, '\x27cbb8d47c5d43aff8bda0928252ad993e94e62d5a306f96a1402915b724f469');
INSERT INTO public.audit_entries VALUES ('01a2e78e-a10c-7b24-855c-d449a396b453', '2027-01-05 20:33:33.964713+00', 'operation.proposed', '756cc227-9730-4436-9368-d1efc7495a78', 'be6f9d74-c3f7-487a-be00-f0921c136f8f', '756cc227-9730-4436-9368-d1efc7495a78', '{"number":1,"tool":"till.pay","state":"pending","revision":1,"model":"GigaChat-2-Max:stand-in","prompt":"32b36bdd0842","channel":"chat","digest":"97c641e9a4ebca88d7e78e89f6675df693128e8319200428f40ba564fbb22f55","policy_version":"e2aeb989b85b65f2","places":["requester","operator"],"thread":"f3e78a40-e785-4484-97d8-679635e2dfb7"}', '\x01be6f9d74c3f7487abe00f0921c136f8f7a14f689ccc752c9ac3b2152872c4b2b08a7bbcd78f54947b1e6aa31ca359392fdf1e7292cbe959690f44986d6ddd1878b4d555477dc0b7fcddf0fcacd51c28ffb93a9a5c825125df2827516adda736c466a20aab110746127e7891b90a4c49c3551b0c97e432b5df0f2ac54992974136447801a34bc1a1bf35fa0104ba3c0ca6ad704ea9659d1ec0afc30277e341151f6fac908770496a68de48d6f101d76b8fd5ec782faad3a20cb784536d4a2256e708ec0c2e4bf6aacc10bf8f99de9433358d7b5f55f131ab7296bde607d907dfb972b1a68059d265442fcce33cf1e9eed96a6f8f7a799b53d567d75a4ad7cd942da85b1afbe627459e85a3761ccc6380fc1561d55637727c815d54fd9bbb918e2869b74db13790488615f7e480e2cdeefa139e27cbc165c612b94ece37e8500ca4c51f8d68fb65d14239a1a16e5b6abd333303c9be8af23848713b8e54fe9e3690b2a850cb0125cab6889f19c2607404f4aed6a174a1a4dc5ccd83aaad91b4fcb2a2b7d35b1e27a9bf00061f9aa5884708b05a1304bf42224358481bf72dec405ce9f6d9472d926b71b355b6f00f191637977457ad8b9b1a711efaef5aa388e04439dfd586991d05f368bbbe2083e324bfbbce693e69c2f5ebded34015e000bdfea471bb1ee341d7503003dc4efb9296ad318655d75026b332a3da69eb7500f70e72db54e22d1f633f138924a7397ae0f6d8caafa029c426698650ade12ba84e13c6c5cb56e15b3a454a907be23e9cdd8552c526c9509c013cf6dc9fb27f4b2f122e61a9b33aa8a42df7d13891a8f25804163228c44812a7c4e8891f0c05c010418eba6b7', '\x3e269191a8d770a3c56c19b2208e91f31e38272b010d43e29fca9f3e37059833', 7, '\x91486604da2c7bc9f7f9ac7178004f3b2a722c36ea24866fbcfe3b47eecf1ca3');
INSERT INTO public.audit_entries VALUES ('01a2e78e-a12e-719c-b7d2-5ffca31cc45d', '2027-01-05 20:33:33.998103+00', 'operation.signed', '756cc227-9730-4436-9368-d1efc7495a78', 'be6f9d74-c3f7-487a-be00-f0921c136f8f', '756cc227-9730-4436-9368-d1efc7495a78', '{"number":1,"tool":"till.pay","state":"pending","revision":1,"digest":"97c641e9a4ebca88d7e78e89f6675df693128e8319200428f40ba564fbb22f55","signature":"892d2093e2d38b8b5a4b16ab4b9b03aa802623c42d1997fe3940b91570cc207b","place":"requester","on_behalf_of":null,"consents":[],"second_factor":false}', NULL, '\x7f3aafdf13a8261920b3836d1d0732aac473006992f3dc000f70eb8240ed19ab', 8, '\xc05a84b11dc26f441f9ec625f70e56e5f790b1b3aa8036baf7dd488a9bf90524');
INSERT INTO public.audit_entries VALUES ('01a2e78e-a13b-7680-84cd-93f034348460', '2027-01-05 20:33:34.011416+00', 'operation.approved', '4638e7a2-cf6c-4622-90ea-36c249e0fb01', 'be6f9d74-c3f7-487a-be00-f0921c136f8f', '756cc227-9730-4436-9368-d1efc7495a78', '{"number":1,"tool":"till.pay","state":"approved","revision":1,"digest":"97c641e9a4ebca88d7e78e89f6675df693128e8319200428f40ba564fbb22f55","signature":"5642cc77f780b4abc9d8945e46c22233aea735afad03048c6d73a0df96b90597","place":"operator","on_behalf_of":null,"consents":[],"second_factor":false}', NULL, '\xe732fd1d031cf7200d979cbdc478ddc7e40c8dc97002a77441e3120abb7a8542', 9, '\xa6f149d36eb815099d556f0e4730dc95b6aaf29b227410a7489546f786f2cef5');
INSERT INTO public.audit_entries VALUES ('01a2e78e-a147-7144-a11a-785e0621b7f1', '2027-01-05 20:33:34.023081+00', 'operation.executing', NULL, 'be6f9d74-c3f7-487a-be00-f0921c136f8f', '756cc227-9730-4436-9368-d1efc7495a78', '{"number":1,"tool":"till.pay","state":"executing","revision":1,"digest":"97c641e9a4ebca88d7e78e89f6675df693128e8319200428f40ba564fbb22f55","process":"a5180b7a-dadc-4f25-9bcc-52d330a285c4"}', '\x01be6f9d74c3f7487abe00f0921c136f8ffd0ce66f04e385e28f33da83463264ffec419e3be59f463401c51989eec56fc3a243670900bd8b3019c94ded677b7ca95c6525fd761ca9a72d6a30327d6eab3227ca014cae79ebfd88dc', '\x9418f563dd2093caab93d9e8222c298355806b929e67b37a30878bf12f4be099', 10, '\x52e4cdb3f0b596c2285e5d8175dd1bbdaaee92d2fd1c466071ad2d7bd190fa2a');
INSERT INTO public.audit_entries VALUES ('01a2e78e-a155-71f0-87b4-660cb3af85b4', '2027-01-05 20:33:34.037124+00', 'operation.succeeded', NULL, 'be6f9d74-c3f7-487a-be00-f0921c136f8f', '756cc227-9730-4436-9368-d1efc7495a78', '{"number":1,"tool":"till.pay","state":"succeeded","revision":1,"evidence":"reply"}', '\x01be6f9d74c3f7487abe00f0921c136f8fafe469566e6f383b9039eb1cd34e09ed027ddaa6017572678b4f90c5346781e09750d3d021327fe3adf80bc1b7c312a690d6591e2924401eb3a5f7f86527bf8e77dfe106f7ec0f0166336a13abc6b3590d6cce6dc12154478ac1cc96e3dad46668e5b362757f177b69e394c93dd2faefdab45550e71b7eedda0c2a72f4949fe687572c56f2d4281fb7296c44b86d515fbae2bc66d5bd', '\xaba97a0625e9b8f08de5dd16893877bc2c39c1f3bd5e559e6467b2f7c7f2a731', 11, '\xad146687c3ceb13ed6a911e910077958900552ebf1d891a0bff7da5dc6485ef9');
INSERT INTO public.audit_entries VALUES ('01a2e78e-a1bf-7ab8-8ebd-ed5906dfb8ce', '2027-01-05 20:33:34.143686+00', 'operation.proposed', '756cc227-9730-4436-9368-d1efc7495a78', '736116e8-ca47-4326-8ffe-6b761dbe8ddf', '756cc227-9730-4436-9368-d1efc7495a78', '{"number":2,"tool":"till.pay","state":"pending","revision":1,"model":"GigaChat-2-Max:stand-in","prompt":"32b36bdd0842","channel":"chat","digest":"abae917ca2d1f3825d6cad99b739a4840d763080b3291b8938b9103beda9590e","policy_version":"e2aeb989b85b65f2","places":["requester","operator"],"thread":"f3e78a40-e785-4484-97d8-679635e2dfb7"}', '\x01736116e8ca4743268ffe6b761dbe8ddf2d558ffc48a4113e9ef14ae225983101f5502794de45223fa53cc52b749b305b9afb9bb7a4f0e3b30cf850fe57f01a9972d8f493257d7bd856d85ce882f9390c39930c752613eb666a9a9712b43de0aac47563c11e7630b7deeaaf8dd0a76ba2552e56f519c91b9e21498a450d8a7699a6f69620988ca12d1d8174a24ca44b917cd31f79ebd8e5e6d6fa74b8d290af27d2ad983414b729bf370a93c0eabf7d438b8c54fb67cec42ca93cac9e1b10584848da5c09e2841bddff53a1f04d46c9e9a65ed0380faabca8f8bad1cc90fc03f18ad94285de3f14f78725400f510c279369dad067bdf8b7fb950d0f090455ecae6d8bc1ede795bc804e9c86375f4738e68a23c8b3356ef7f0e4cbf61ff720fbe7342af477abe72155789a40bcc435362803da5936e129a053213e76cf7cb5e19d851e3368182dc27a7abece74d59cf00dd6c5b215a66805d8d0112de6f484a3bee9828adf558be6e5e9cdb2ad403151af0c1d7701c766a1b313a6bb40543832648a0ab22c13abe1182f93e36e36eef490d532c3cc3dd757dc148b1fa180fbbeae81c15912f6e22ad4a3522c44c3c48035fe2d23c2b47a3a81b52aa383ceab6e47156ecbfeed3de76e9f689d4642d7cd6c800de372d8a69e43536a2301bf446ba86b0c65da5af5e9541bc4d7a1b96ec1d6eddf6d009e204c1949ca5e495d89f01abe73d78283b9aaf341a7b64b89bf6b22a27ceed3262ab2d48ad005be3b30a58c4b10a3805c01778257839856ad56ec3b0984d35e89200f8fc9c1ad8eaf71abf00be58e53b166c43ffb8a15c5767cde3fed62d9a4e2c751d4095bec3adbb69ad01453cc7f6b9a892331994ad081e19d411d', '\x0562fc3c65c9df078a9aead3377865434a8d351c6dc38c2432d518e6bca97c5b', 12, '\x6cf855529611d47e80440ba0c02c955cd9a992e88bd7d99644e14b09790b14f3');
INSERT INTO public.audit_entries VALUES ('01a2e78e-a1ce-70d4-9809-de46a106192b', '2027-01-05 20:33:34.158053+00', 'operation.signed', '756cc227-9730-4436-9368-d1efc7495a78', '736116e8-ca47-4326-8ffe-6b761dbe8ddf', '756cc227-9730-4436-9368-d1efc7495a78', '{"number":2,"tool":"till.pay","state":"pending","revision":1,"digest":"abae917ca2d1f3825d6cad99b739a4840d763080b3291b8938b9103beda9590e","signature":"7e71beb06331366e554b9189d23997efdcc114f40a092acda51932ccb2663921","place":"requester","on_behalf_of":null,"consents":[],"second_factor":false}', NULL, '\x8ddd7d32802d318c1efdd1a75da52816869230488882684c0daac2769034d072', 13, '\x4ac367dcbeb11c90b72f92446d39558a1c5c9cde58ef22cc3159d2decd2d8067');
--
-- Data for Name: audit_head; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.audit_head VALUES (true, 13, '\x4ac367dcbeb11c90b72f92446d39558a1c5c9cde58ef22cc3159d2decd2d8067', '\x52893263673a3c9ade183473dfb48c9b9318c04107588d0fd34bac4cc4f64c0e');
--
-- Data for Name: checkpoint_blobs; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.checkpoint_blobs VALUES ('f3e78a40-e785-4484-97d8-679635e2dfb7', '', 'sealed', '1f209474-6e76-6ed1-8001-7b250b517c93', 'sealed', '\x01f3e78a40e785448497d8679635e2dfb771fc51fe3f039497d8762191e538f9749fb645231a5863a644cf5d176a261d2dd327aa44aa1c646fe8aea21eb5c372acddae018b08a5155e1708d87dd86c5aa8c84ac3b99c347b0a2b31aae943432827d7f3d5415eb9401a0823665b4d5f297f4e8174e96e38c7043d021c2a4cf497d00bcd70856040cfae1767796b221ba76bc745b14b8c534df0cf1b10a735a86e8a1b5ed0755139b0ceeb2ffc073df566e3bfc01fad03f0492e2c7893a7a112d9c26d6de076ac7ea7abc7c1ea5b262a336e41fe7664a8a8a21f192837b5ca852422f6431ea4b22381ebbd85840a503355ca42ede63d0bf068e59872107f1c0229c8cea3c8165dab4b1852826f220ccd3cc2aea3c8730ddeddcb3736a658a633ad19bcd8d6460b2bd5d3282e784899fd9531692ad4434b6310012ad7f4ff5836469eea7d2739398ff10d68616df09f557e9ca3159ca4eeaed0ea938ae367ee1290c06859f785e62c611a47e298aa5c49710c558e00a28121bbef03369b89b2da5dc19b2b5f739a8aa7fc97a3c7b4fe8ae4abc39682511e191b57c6df9a8f9d840a800d5277c020c0be1d98af4bf868dcbaa9a8cbd9bbdb7e9bf7add1833f403b72df323ee9b159f03d89fb7cbb5fb0a46886453ca5ed6e493079f0911b877d7496e6d28425c366fbd2e6091f13c3714b8721f94639ab706ff7e1cf2c2cb7c2022fd23f6cf89dd23ba9f595053d958f61c060c36729b9f7af8614ba981f9b09d2cbb79d5078734a4e0f5b4748055922e615d18fff9482660b3efcafaaaa6a9ba0bfa9e7f6b64ce2739e502d8920ffadc25ed0870c5b43cb73c6f80d42a9422ab7596fade306e8e9084b0e9d173e94612bd56f015b5976a9be295536aabb0e11b5169f016a55d28ef6da59d8a11b7bce6cc2e529268f3c996c1161a2f4b8d94e8e4d28803fb6d25f67cec101f1062369feb45c4f91b749dc1bd45cf16eb7fbab76489bcd34a1f9365cc07ed41125df68e5818c3e7ffee39cce787ed5c8832d9d07d3bec88f6b105cdee93789d60f25dfdd26bd5066204af2472ad4154d1927b5556e3c397c1c20084222aa76d39b2e505b496fa9ad2cf4da44b81b2dab46ba4ab1d792cfec4e0325dcbda73515d19df082231ae1def713f739b6411f2abdbb0b1e94088e517837f39070261b3bd9e04d8f04147035783010bb4473f91bb88f');
INSERT INTO public.checkpoint_blobs VALUES ('f3e78a40-e785-4484-97d8-679635e2dfb7', '', 'sealed', '1f209474-704d-6a10-8003-7784c1a99310', 'sealed', '\x01f3e78a40e785448497d8679635e2dfb71e976396fd5b93f732f5fda24b9c105cdd9a86b17b3ab4a33a9123e9c2855927441ba1b2572375bb17147e6e26a6c49b5b52ec1a665a55a0dc4f28d233bda6305f45d9e76165fd81d91f8562cd1fe2a34491e47fd72bc1005f767d415d65e2ae821eff1ba0739ec78baf8ed0d2a0ce33ee0fe4a833a78ebba2c5e9c8e39f4f39dce05fdfb45f7c763c3269b1a5b7bcff861a57294511d8a8ff14aaddd97b319dd6f18114e9bfbb0c85c062a74128afb3633889020da936794aff0eb7297565460c86a4d777778c5b46a208fb0b21f4c829ee374ae5adae0cf9c47c88b7950e5e68000b27d38f9274b860e537c199cad0156ad3b9009b7bb977656975fbc4ab968f2613da4db462d2a81c55c9efbb6457deef26349f4f12ae5c0453a89e04629589278ab3ede5a6b2faf359b383def7dc8138addef439dd489d2e1b0047eda5e91b9b29b79ee4bf6c8992d5a3e1a71b7e5452894ad51a52950813ebe10a515022a9f3d98698b90b35abe7c58ed126a781fa094d6971cd70f15a2b1fa369e5acb6a1b57d6fc6930611962b8f20bbaab1479d2e1f125d3b47b03af7959fb0cab61dfc97205a57ab35c8fc4f3e5bcf5c88b0eb83a7dce95eb10d835761f768ac4195d6598353e6be3dbd1409fb2bf3d6d33124a1783e5193ec559ab9461b8d92f488c9705969b2cb9b589255c126f7776e1e6f3bd8897e0830e08f2bf947b32cff3e045a57ec0e6c4771e85ac39683f16f7c4b45b2e29a34ae30f10c57c82d19164007731f590d844699be8687b27dbcb01510e86b0f6a23590bc2c6880466999216a04a761f7ff38d021fa52bcb3382c2438ba1d483596d0ba67d55e028e7de32915236f453a7590127afa716039e537a591a28146db47f998437ab9654faebb85baa6ead382d1041aed1b72d6e05dfd6e15e73f866b68acab65a5cb7a6fd07910911a3ed3637d0a4e14dda639cfc19067656752f43f050346320fcb12268802f99ecbe98e8b77d75d68a2036d0c3c93e2cb13f7935a8eb5f5c7fb122c407b74a83985eeb656fba0f159e54c558fa17d94d65bd36dcf78b05dc68bce08ce8099f6bb8c9454beaa34310702e6200531c220060dc44c9c6ed53a60fff8b72dbac798511db5b1c4980b49a504a054bdf527c7894aaa25d1278d4b7fd95bbc2776c61a92b9101a84ee725de38b9fc29f997d4620df39615d93c020b7d124d11fb082bee6d02d8b3c36ece13708f1be5a098c70b970836f613107111fb7e9cfcc4d7da90dc818b841815103e77496fd89919aa08b2280ca9a03a00d246a892071f5b4396fb8378f967a09c2b25eda87cd221e12d3667982f8616d2388dfaceff9e01cdcbf209f13bb76a3dc8aa2a02250bbe76b03bb8cb2244176b99fe3ad9e389921ba4d7a4d18ed8c6134b0249c56ad80671a09eb5d68eef4ce0aca3ea1437656313f59cbf2f35519da1f9e48657e39a17a9f6ae7dde9e1333ca4ba7e8a41a4092c66b0e7281e11af864ed18f0566d5c1c8a481e66299554f14df995d1404123d3d63dca048973e6b9ac1f2928993d2c5920aeafb950455fd177ff6dd8487102f81cb8c337abdb8eb7f929a566d72b815fbb8d2f3c8cd943b54120f60a67391796b729747166b0798663e035b5eee22aacc4b02d5d7864d60965c0322776');
INSERT INTO public.checkpoint_blobs VALUES ('f3e78a40-e785-4484-97d8-679635e2dfb7', '', 'sealed', '1f209474-70d1-6413-8006-11926b5f1d37', 'sealed', '\x01f3e78a40e785448497d8679635e2dfb7c163442a8aed9c8ceb2d26d0d8a6ad40970d6a734fc35f78b3069c1bd009c9b65c9f783b4f06a6279889db55d438eb3326d1dc327baeda606a7cdf4d11681e4702efab86717d3e702ac308d05056fa4a72795e2607f58bb94c36d4ca513a17505af6b4be6d2283e06b94255adc7c55a90d20455f0685e2539b513e9fbd8ea6b3bf57b56cefa7ec11bf1eb8d7e010748e1dc8877f0be093caba3aa504585891c4edebeef04a18042ccaf0265b95c57cca143ec357d2a39dcb694bb6b445feb1c9ee583455fd2c12a4f4e9043038e1700bea28c9a7fc6db9ed6164e02c58d3e8d6ad7df5d4665062db408401f2298fa570f9fb83b759eed547a9e5f445d58f702a08f01319342c678b7fd1c5b0c5765655849092b870d4ced4126918c69cd89a418871fcb5f5a8096713ff5a02cccf74eeee9b440f584fd700a39a25e52e3771455c3d507f3727aafc5c4c483ef09f1697e0ebad9382e4d89e2bf59a889aa8144c98ed2aa45d16cec751e1965a0dd7da08fd7bbb68010542be3a3d94936474dd1cfc8a81c85e9b6729e6477dc704ae480e88d6e05ce8927fa575d753492b274532e943d81f7183ffd1d6ad74d5eb3bfd20e0e8c0db41d3ec18b2073248287a05208ddb7f53f4c5d526dc41e7aff1f88398fe1a56bad52404c6a406d448ddf89579a373bce86a93be3fb248c8150feefc80462fd5d3570a8431cbc036b01e9b8197da4ce7d942bb8d6f7904bc04f21871c9a9b540f01e4d394998df2faf391cf07325d87d5b57563bc91d5a5f0a40959bd68545f8610ea2c8d2a28b080fa464069f6630a8fcbb05cd7d53d27851e582a471c4b2123d004ce61e3c41691c54dc6e360b1570430abfa68bb0a70fc346d7bd09467e38db8931c9365eff55e79176914f9954101244edaea1d8571093242d4823fb8672c5a425823969b6bc2c7e480f43a20a6549ac15e104de58d3dcbe6ebb7ed85c211e470df445de15ef0a0e53e5069d74348d924130392e7a28d5801ae1956666ecd8e58bb3db901120d061994b0af3a64e1b20758411b3c75893727ec9e4762f9bd5cebb65bbefc53bd5bc2c89324614de0f3f21a96db5db31fe61cc7e02d178c5f12eed4c439ee9d4c5e20abfca6f99e8b082c709594bb4be9a8e8e59400d67d1185d3010007a5946e168566edbf245a83c1e2bbdc755af0764acbc13b31f4d972e4e06c8e273acaae32ef98b3475f7e184df83aec9655bd35362e80b94b8e60f0abdd3fd6a651672f75c75d0b04c1e6c4ae85224eef205bad148544c01e5787999107b2d690d10c02c037555888bd05fd11c69002decc782077145ad007fd90ae392e57e80d996dfd9c170ce567f646eeb7b5060a539bc8a20a7fb6f99750f507bb14106a38fe45cd23772a7a3304048ac65fc34ee0efc23fd2acd1799c10a51e4048c4b040d7f77fb3fdab01e9e500d94a4594991078b45dc6b9c7ef8c0d12fff40482ca204812fa6bd7018bad7ee53145d0bef868153d34e98d9eb406c9f9d7d0d6892fd4e0798c9742df3e157bc10f10d17d140db48fcf6308a388862e233cbc7e9ee2838514da54bbd6a7ff2109320413923b510dc3519aebf33e577c644183a8a4fdffbae97f519525e84508d4f4c679854d51f7cbd48da6a9a3969acdcd2f02c667be4a129e7c1bc80cc9bbb9840bddcf257c91fda18ca53f186c4097bfc3948d3c6d1db8e2c12f3516e64c86a47fc892f4e3c990a31c61c9cc1795780ed5b67f311d8fa4dc1326d9ffc9798fdb3cdb5d5fec6fda769b63622fea150999e1f77f0a3ce8a723b099ea6a15d01b5e9042868f65b87fccf6fa5a17a935d9aab31de55d493ecb9034d334b6bfdc111fc5ac684aa4d22cad44c856598fdc0d53cf85ceb4d1d4df1dd12b41b78803a953876ad199905dd70c57f61afd9a942ecfa4e');
--
-- Data for Name: checkpoint_pruning; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.checkpoint_pruning VALUES (true, '1970-01-01 00:00:00+00', '00000000-0000-0000-0000-000000000000');
--
-- Data for Name: checkpoint_writes; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.checkpoint_writes VALUES ('f3e78a40-e785-4484-97d8-679635e2dfb7', '', '1f209474-6e76-6ed1-8001-7b250b517c93', 'b8e815af-a9c4-c114-44a6-a87378ab6308', -3, '__interrupt__', 'sealed', '\x01f3e78a40e785448497d8679635e2dfb7ebb18a8bec410f4b789240861855332f56410fe942ae245729da91c7264631a728f1080cc3598c30bc027ab953e76073b4a33c029660feb894cbd26bae9a3b4715336bcd020fa115bc5f04063401430ca7d81a2808b898e3e7578939cd7b03aa8aa2cb93cc112eea15f0aad818da24a209f98a777cdaed342331b205cf021d11a831cea3dc7eea7198ea2cf11057f0b29f638d9b0161fffa4f491441020edd14931e65cdca918445a06743d080e5b05047790f629137c53eff234fa7b698d8c9cc612a14735c96f91f06c265df741b559dcfdfa77dc7138ef06a33499f211cadce3090a6feef20da46fe87cd0549939e0f73c3cdf5af8b7bdba1ebc93cac52962fcbadf0ad14c2d5e7aa32b4ce58aa7002b4578a0c038465da0fb0b0a123f8b76caa913e4e', '~__pregel_push, 0000000000, 0000000000');
INSERT INTO public.checkpoint_writes VALUES ('f3e78a40-e785-4484-97d8-679635e2dfb7', '', '1f209474-70d1-6413-8006-11926b5f1d37', 'efa1e657-1168-bfb4-d39e-e6b0a55bf156', -3, '__interrupt__', 'sealed', '\x01f3e78a40e785448497d8679635e2dfb73f9c58c8a7293d8f2b0a1fb628809f3f26f4caeb0a2c3756f01c78bc703a1734426d3ed8d636f54f274f6aa69890ee9d676bb86e3f9c6ebcfa40ee813a4524f1602a9f041cb253869a77d388228da142e91e207256558dbb43b3c6a72a903fcfbed20d1a0fd73d285b12286467486c5555aa443d7b07fcc5f40b9a591e37852ce5d61599c2c641185040d8cf5c9809ed7abc099d0423963cd0eb3f46d291fcd02ecfadc135d1467a90838bc48b6d05287147f5c79e80639e34d21926c444a9da90100b4cdca67518562db2a5fa73577bda56dd7d4cb870e06cabbe4d7530b477d713dcf6809c8fce1dbbd3bb7dcc6d9258cbafdf776cace715a5df8b5c557f53392483f9b45d337f5f572fe15018ca4a78c2405787', '~__pregel_push, 0000000000, 0000000000');
--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.checkpoints VALUES ('f3e78a40-e785-4484-97d8-679635e2dfb7', '', '1f209474-6e76-6ed1-8001-7b250b517c93', NULL, NULL, '{"v": 4, "id": "1f209474-6e76-6ed1-8001-7b250b517c93", "channel_versions": {"sealed": "1f209474-6e76-6ed1-8001-7b250b517c93"}}', '{"source": "loop", "parents": {}}');
INSERT INTO public.checkpoints VALUES ('f3e78a40-e785-4484-97d8-679635e2dfb7', '', '1f209474-704d-6a10-8003-7784c1a99310', '1f209474-6e76-6ed1-8001-7b250b517c93', NULL, '{"v": 4, "id": "1f209474-704d-6a10-8003-7784c1a99310", "channel_versions": {"sealed": "1f209474-704d-6a10-8003-7784c1a99310"}}', '{"source": "loop", "parents": {}}');
INSERT INTO public.checkpoints VALUES ('f3e78a40-e785-4484-97d8-679635e2dfb7', '', '1f209474-70d1-6413-8006-11926b5f1d37', '1f209474-704d-6a10-8003-7784c1a99310', NULL, '{"v": 4, "id": "1f209474-70d1-6413-8006-11926b5f1d37", "channel_versions": {"sealed": "1f209474-70d1-6413-8006-11926b5f1d37"}}', '{"source": "loop", "parents": {}}');
--
-- Data for Name: collections; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.collections VALUES ('44527d79-77de-4e15-89b5-bf5f4b3d1710', '756cc227-9730-4436-9368-d1efc7495a78', '\x1a7883e521145d250c87e7e36a9e939e777e9299e6af779e4cce08362acea6d3', '\x0144527d7977de4e1589b5bf5f4b3d17108a26b9a534840985e51bb1083b6af4c3cb5b10e27c74685ac5b7910bb949ff7274f3fd3a93c3d29a36d4a68b9377e0d5f7a3805b977a5e3c4f8e3026178df6a171b6f27839626eec74c8affe86fcb09f62fd2234871dd46d89b8047ba59093f69ddfc2d683e066de2994380b443f5f7cf6af129079e80c572bf26b9183209aae51974729ab956787d8b43515ec47581024e2316c7ade');
--
-- Data for Name: credentials; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: data_keys; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.data_keys VALUES ('00000000-0000-0000-0000-000000000000', 'root', NULL, '4c17c430b9e4', '\x8577c8c2601f8615100f3fe206897b80d892a3c1ecceb9ba9814b75f0f9062ed88b3b387b7c3996d82ded3295c092773cbb0910d9f73e063493b31a7');
INSERT INTO public.data_keys VALUES ('756cc227-9730-4436-9368-d1efc7495a78', 'person', '756cc227-9730-4436-9368-d1efc7495a78', '4c17c430b9e4', '\xae32ff96554a50eaee17d13972eba68137fb5fc0e659b36978769fc185a78da37ccb9623eadb2ba51248684c5bed5703d65aea994c7d030b103b90c3');
INSERT INTO public.data_keys VALUES ('4638e7a2-cf6c-4622-90ea-36c249e0fb01', 'person', '4638e7a2-cf6c-4622-90ea-36c249e0fb01', '4c17c430b9e4', '\x5103a46bc5e8785f92929b7adc8c2899ad2a75732cea6324d1a158c3ab3544afd9894d8396bba1915774494500524c014fd49b575a7f6bedc930f9bc');
INSERT INTO public.data_keys VALUES ('44527d79-77de-4e15-89b5-bf5f4b3d1710', 'collection', '756cc227-9730-4436-9368-d1efc7495a78', '4c17c430b9e4', '\xd45160600419e5c30acc6f251a6376225b95b7aeffe022780759674ff83199b6cdb98f1144a2282ae22f8279702075fed9f0cbc400c51459d7fa8181');
INSERT INTO public.data_keys VALUES ('1e511053-9573-451b-a3ee-b9c738165a99', 'document', '756cc227-9730-4436-9368-d1efc7495a78', '4c17c430b9e4', '\xd28ac5c8eb84cf03f5f354ee0df9e5ddada6222e166a8716649394cb199b81c196743ffb1c9287b19c19f74dcea4d55e739a0e480c7efc77c230432e');
INSERT INTO public.data_keys VALUES ('9d08cd0d-ba05-5226-a8d1-568a3323d377', 'memory', '756cc227-9730-4436-9368-d1efc7495a78', '4c17c430b9e4', '\xe6724e946b1c33ff7cdaacf15a095baef81fc603e3649e082adbe2ca858f8b368b5caf3c9e14d07e46dd0fc12122874096ef55b796a56aec14d1791e');
INSERT INTO public.data_keys VALUES ('f3e78a40-e785-4484-97d8-679635e2dfb7', 'thread', '756cc227-9730-4436-9368-d1efc7495a78', '4c17c430b9e4', '\x7566cfefb20fbd31b8a82c91c2fbb3db45b66fc7afafd4c61e0bbefbfaa80afd52dedd4e516c17afe502860cf672317dbe08b8505d96e2076b4681e2');
INSERT INTO public.data_keys VALUES ('be6f9d74-c3f7-487a-be00-f0921c136f8f', 'operation', '756cc227-9730-4436-9368-d1efc7495a78', '4c17c430b9e4', '\xa98819efcb15e8eab58531b9550c7550af8b8ae49703793bce7bf4c7b3fd98544cff4b6dd8e9a838bd87dc18118fc2b5cbe35b881f16fcee0a929f2a');
INSERT INTO public.data_keys VALUES ('736116e8-ca47-4326-8ffe-6b761dbe8ddf', 'operation', '756cc227-9730-4436-9368-d1efc7495a78', '4c17c430b9e4', '\xc340228369d0ae169c918b4dec522ee220eb216bfe48e37b732770abc50a8d6cc8485f8a6dfaaff00313d62c8e08843396b85ef2b096977b8b2bd9fa');
--
-- Data for Name: decisions; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.decisions VALUES ('be6f9d74-c3f7-487a-be00-f0921c136f8f', '756cc227-9730-4436-9368-d1efc7495a78', 'approve', '2027-01-05 20:33:33.997718+00', '\x892d2093e2d38b8b5a4b16ab4b9b03aa802623c42d1997fe3940b91570cc207b', '\x01be6f9d74c3f7487abe00f0921c136f8fcd130b4b9fe41a29034baf6d1b16c832fc6eed8aa4f74dfb59ce87b1bd40d960ce11edf699704a2bf1c29e5313379c479284ba1ead499e2e46bf3944a501c0a57834e65d3429982b3b9fcf3db273db87eb478b8a36f5bab7faf4581cb33aba127e3299a79f58eafb476fb7266d463a3b41e01e54a9c7d93d890317583b46a46ebf3a7a39def224e3135bee38d506ea0b1dab80be7932a2cc08d97336cf597853094127fb2a2594d4143f7a31a8789731903c85801efb886d89f4f44a97e52dde95ffe0d2cc408ce70337a8ca6f235254022ff183992e3a4c06eb6f25f5b2e162d528a956a5822373120c8df7981b4828563bb3795cea5394e4b7b9742ad0fc341750a32088cd03be7e45496d30d683eebcbb5d4ecc0e3c5693ae4d1bc516c7ed2bb9ba6c63f2127f4cf5b47a237e8dee5760c9a9f75d9fde0b7a32a2f42008e124914c4f1ba25044c0cf4bfacf0a61076bad3d6639b819baaaae837b0781fb0d3acc51a503ff33ec2891c1a08e8560712238ea3c3d4cb1d7c7fffd4aa845c5aa58db5016a7ddde01483a69985ef636');
INSERT INTO public.decisions VALUES ('be6f9d74-c3f7-487a-be00-f0921c136f8f', '4638e7a2-cf6c-4622-90ea-36c249e0fb01', 'approve', '2027-01-05 20:33:34.011042+00', '\x5642cc77f780b4abc9d8945e46c22233aea735afad03048c6d73a0df96b90597', '\x01be6f9d74c3f7487abe00f0921c136f8fe6444f702f34bf2dfdf155481f892cbd75433cb40b1ef19a7faa6827a7e844bcaf138097b80a529fedd61003de4dfab6ea657216c6f7853a96b013b13f67f60a3ca740f5700259e1d153dbd1e589af5ce2021b938fcdc103f5dd775677d5b4bb3919c664c7725727afb9e720ecb67a8de35c0462e4ddd52b239d1992d8747adeecb227c44093d0f77235ec037785f58f6eacee241c016efd1632cc6ee5a6faefaf940d7356d84df7a6380e975c4bfb611ef6cb5589ab57d44c06c5bc44b4fd521667703ddb9dd6a4249de42e1780091aac301eb9471858992e935ec81ad673d4d05fea39145e85a4482a3da39fb1055182a553a66e7bbfcf3475c4ad6c167eb201ba889157f51b89195cf5bdea6b06e2b5232542b5be8b77344c7596ad8a1fd95bd18cb28be3afcb4831c04b29bc578d2136f1163894a33601a1b4211b3ea5d65845820c4421c29d2cc0b9bb3c7b56d7ca9f8f5ce7aecf0ad615c2e8e9220437afe0faaf98b187d2c33759afb2462e945a099f29bfa54bd3810118a25d0974cb416efb3fd219009ff35a8520be4d');
INSERT INTO public.decisions VALUES ('736116e8-ca47-4326-8ffe-6b761dbe8ddf', '756cc227-9730-4436-9368-d1efc7495a78', 'approve', '2126-12-12 20:33:34.157661+00', '\x7e71beb06331366e554b9189d23997efdcc114f40a092acda51932ccb2663921', '\x01736116e8ca4743268ffe6b761dbe8ddf3b4edecf597aaf2666b034cb301498b6f1f1be3891b654b2fc26bc89f1dc00ceadb4854b786debcf7cf4e3f639f64a6993c9ce1bab9835b053d171e079ad0cd93a5d817bc521f655b5d27efed4cd001c3e55d0c41ac1179e8585079caabdd922a6ef7abacfee85380f13814139656d54b02ff72634171658ea5d1280e03d7eaa45b30aa2ec9334b328a2665bc9c72b895380b74a19d0cbd4ca16a7f40efaa8cfd90337ac3045c8fe32f4c78bac2726b144dfdf10eb35990bda4bf50d0b090afa43c2049bcba9bf0677cca1eaba56d04840ccb33e883ccfb9b8ea00a373c5e5d1d649fb06dd2a433039ee0649aebbb9eb3702b8c65fa0b89d38a5dbc47c460665d98392ef5e220c1f5a13bb0cfda9fe57393fa547b1393c3c5825997b690063d7677dcb4abbde4ce6ae8cb117247522fd8327e9db10c4eddb2681c489946b63d02711701bbd0a904c1a09a5b187d888ba34afb6169118cccb7c418966e9ef92e6cc742a03ec4cb9e38a575b4fe80907c15d105c52c7d729893243425f9f53b90d968adf44580b5a9696ba1f2f092a47');
--
-- Data for Name: delegations; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: document_files; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.document_files VALUES ('1e511053-9573-451b-a3ee-b9c738165a99', '\x011e5110539573451ba3eeb9c738165a99f4199bbc39c356da409435cb9d0d3f949609e9c74b6906ec0bb408db880940eab9fbc754e60d3ef5f77ae148390b38eb49ee9d230ff142c9fcd997c6e02430db59e7397fafc8557377148e7d48f604df702818664278ed862a10226bbedea49d061ccb9641d013090f77f7ac05234108fc8a792c6dfa809fb86849225cd157e22f');
--
-- Data for Name: documents; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.documents VALUES ('1e511053-9573-451b-a3ee-b9c738165a99', '44527d79-77de-4e15-89b5-bf5f4b3d1710', '\x7b3692fd1c027ef365da68d0d1651b4b5a6f9b5b15bef6b88d179a004241fcf5', '\x011e5110539573451ba3eeb9c738165a99b4b8a0afdc5b6f77ff3c20cf45f1c4280f315a81b37de022b3065c66a2df48d90e8b0efa363a615c1027bf131164420fbcf10e56e05c23bbf3e66d2c9e5e91653912befba561db29dcaa9f9586d611346e25308a35ad2105ce79d8a28d47b3bd40a89bfb57426b310179b3bb6bcd108f4d4fa29f7ac7601ed126c4a0808da202ebbedc68777794d20b910eba9f465158f43f94628dbe5cbfb9a9fa57505a0e99172ae7ebcbca6e1d5619377b65f79f024c7e849a768d2525a3b94a9b582a46c52ff89664cb64cc98826f5ea36d3dbe25f303dfc8374315d206f473c7ea19804d66bbca411357359b38bca962b698ce50b2b0b7ae0709f926f85b3d590977', '\x011e5110539573451ba3eeb9c738165a99914d816972b3e95713b8e94cccaf4df06c1a0010efc256be22f057c01f26f8509fa347b16ca9d3f50b0da2ac972b979e9b23829b1bb0ec6bb394f2eff181136825e2ffefab7004f54f2bbb294bf61d13d18e2239e3b9b43b6ef300f10bb19daa9e3164ff545a75f4e5e21e5b262f2fc2a28a6cf345cd443b55cf255c260a3fd03c7a55fe01ccba7a20d2ee05d7923e0406904cc010784fcc0424eaef89255a11f8beee40', '\x011e5110539573451ba3eeb9c738165a990e711cc13ea502931dc1324019efa299f747dfd59e9a148f6b262bec3d2fd0dcdcdd2795b0ca02c8eb54b7774386da38bbbcbc9ea2d377390af7fae9f404b105d9b516eff260b9513565f4fe126af7e69075aff9ed2f7201e888cb17bdde680694f8ff66ee11b4b5364f4eab4bda199da4dccfe4932bef6361af3287416fab7c3394332d7beacb93ffe66bff3c5a6dffc8a149ab7722d3f9605eae9917b81f74fba1b258d0ec6039fa7e28e7d13045ba217ab60b994f623bb8504e8d079500cc266cfb9fb0ef83f68d5d9beeb6b54bc877ddb7e56e3da117b6513b33736ae27bbb0dd4bf3ea1b323edba94e92e342706428083a693728dc7ca4f0f4c6473c3401b86607ed68d8ab556411bd0d1e548758de4101390c93d494aca705fdf48da657ef20d2204a6aa947bd1e7884111d2a3efd394b51f93eef191765aab6b98ff834ed91a359d4813fd0989ff074c9392b5583f9f2e235f5e5b25093d718f5c7137d43e1f6eb34e148d137675492d458d4621c1194312d72ac8c2becfbf5175d76e633fb4892953eba34461dde264e609d25b6354d088807c4513dbf2e60b59141c77e35ada4360061f99c146a77836fa85a3605d790594d964d1dcdbd5ad67b332205a8b9cf3f3a7e3db7554908e33f8df9b2c5aa6344fc36d4717b0b02f26e9466b481f48804da17656cad8f812cdbef46e5abe74c5be80b177a79cea7ad4d5645b56b59a212d6a44d14d4a0d9f7b7052300fc5c2f0cc8ac531215d13da022bfc6d7b46fe0135fff43be514a00e511b07557553b17d60c4df61f01a919416b273fdd63fd8dcf49dd6782a0cd324417d674d899652ec7353e11bc649c9f32f5747497ef35c088def87b65bad0049b4f48c6630ac19d40fece516fe9adff255af0e660b44bb2878a9220a64facd5c164c16e18769584ed4b131e1c57094666db9fce453f050cbbc50261c5069ce574c9090c30e758b18735273f9a02b78fade35e5530f5e65a20bed293fc59f0c228a9c7f544f7672c11a66e5731c4fb49f94b96ed0ed21d339efcf5a010c918004a9436e687fbe9cbefc21fae1e9f80fa3b8e9954557a432350eaac7a7aa8a726aa42b157cee68420a29f17ccde23777690f5ffc4da7e0a3680c0e5979194aac61378c80f59e76778411d32787c428c2e4bda208cbad435aaac8e2aaf49e1e288b2a502cc8825e38aaede824d2fc09c9b133c85f30314088eddb338e119bb385ccc3bc4da3817dd6f472e384a70cf0d51ef2ce1847cd78bb3b98063fbebd912b189584a246349c1ff9c2d242db9d9273c54e66c8d3dec0bca1625cbebb8f378690c22256891ad068ae6622755dadb10fb0e177c6b3624f82d2bce6563b99e36baf31a7b070dbab57ca64c586d7a8690e7f4d01e1b68c758f97bb952baf8ab8d7267e44352752d460f468ef646929811154c171b0a980e5c85f0a224c1a616775783cf7a6585185ce73badd0733b089af', 'Embeddings', '2027-01-05 20:34:33.87108+00');
--
-- Data for Name: enclosures; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: erasures; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.events VALUES ('f3e78a40-e785-4484-97d8-679635e2dfb7', 1, 'f6001f11-26ae-4eec-a73e-a92e31fd940a', '1f7a15bc-604d-4c8c-a505-e7146cf08da1', 'run', '\x01f3e78a40e785448497d8679635e2dfb7738356ee144d0ffae930f9c44ba026770d8db2cde5e59e3d46c40128186a31037bce6ab4c7b078e6d3fc04ac5bbb9cf9190ad42a6568ae73c486d7b13a0ca9d8a633d9e6ff2fb93d8a220395b94f63c4dea9c0c09a03a9e3cef9', false, '2027-01-05 20:33:33.811003+00');
INSERT INTO public.events VALUES ('f3e78a40-e785-4484-97d8-679635e2dfb7', 2, '46cc876b-dfcf-46f6-83f4-9ea1a89191af', '1f7a15bc-604d-4c8c-a505-e7146cf08da1', 'message', '\x01f3e78a40e785448497d8679635e2dfb714dd5e40bbbe394a8ed4dc9a4ddf429e5870765f6b9b617d103b104dc3e7648c0434ee86ccaf629130bc184a5766bc8d9f4ef0fc2a66e05c4e54887d03e58217c2bddcc48d02caa5a1b405aac4374a0097e752e1d47ce1bb6d3ff1718615ed4b4a8f7c8c85a8f425167c7ae8e1630825473e2a13bbe1e8429acac18bcb481263e2720c54e47ffca6e1604d1743c7efccda675ce3af3d25ca00eac4339b342d5d58b231a3fe196de097954d6c7eafbaf81ccb5caad572cbcefa55e27f782f90ede7ee8d2d92d211442dc003dc68746c9c597b270dd6a2e6654c4bdd4ee34a99f7f34488fd756b3e84638bbaa770a30893ba', false, '2027-01-05 20:33:33.811003+00');
INSERT INTO public.events VALUES ('f3e78a40-e785-4484-97d8-679635e2dfb7', 3, 'f093d474-aa62-4491-9c22-544f5f9075c0', '1f7a15bc-604d-4c8c-a505-e7146cf08da1', 'operation', '\x01000000000000000000000000000000001e653e44fd5f0e1b50ea527c80490a964ad0662172fc3fd03a725b7c09b8333f5bd01fc8527db19840e0a696babb83ba3defa18a317fa05c05410783d8fb4dbe4d8db3908da5a1085967738b3b9ce0294b4d998a758de37d6a1f46f4f61ce8617ad167f5c444bad1b29cc5ae55e4e0a2dc59a8cf4da70e031b8ea935e96259acc241d1a1fb276e3605c6d31668baa5383a39ec9c775d34f1305314972c11bcbd33a0daa8a6c853dd3e8631f9d87837574e4786238b4189c2c8ee5c829d7b95cfbe531156', false, '2027-01-05 20:33:33.914718+00');
INSERT INTO public.events VALUES ('f3e78a40-e785-4484-97d8-679635e2dfb7', 4, '620687d1-0e4c-44f6-a507-d15cd8eab8ff', '1f7a15bc-604d-4c8c-a505-e7146cf08da1', 'message', '\x01f3e78a40e785448497d8679635e2dfb7990194949291d303c9ade151a516ffc9bee704033f609adeede76b7dca4a3629532a981697b854d50617115e4a8c124eea0c5a807363b72fd089ef177e187be9ad661a05aa4087b862360f6b20d3268eb91788a800c7b0ab8513e92ae8ab687b27d60a3d83106734da627b20d3ffd5ea9eac5d48320fa54cd73ecd1a9563a943fe1d67a8616fa6fb251763587cfc3ce180ce8e9ace64401d3c2850b4289a960211abc591de66bc8a5cc574bc655e6db4372fb4250438c152946266a1d6aabeb8173e3d6119229aa3653fa92a3fad0ded0079d5da5e64ccd44c3b6380cbba379f79bd6d54acb9012f1020b2209dae154f783575a3f9f3372e620562b7056c354862abaaaaaafbc6a26078fb6cbb7ceb1969e42ab9bc5299a04f438ff335e47350026c1563701fe68812d8044ed85cfbc4ca7f79d79bc91e65148f5d6dd9c74034285af12a75be469c2bd14a1ab35f0a981338c8d3862b0f62140131d0a8', false, '2027-01-05 20:33:33.914718+00');
INSERT INTO public.events VALUES ('f3e78a40-e785-4484-97d8-679635e2dfb7', 5, 'd6bedde1-60b7-481b-bf8f-1e9b9218313a', '1f7a15bc-604d-4c8c-a505-e7146cf08da1', 'done', '\x01f3e78a40e785448497d8679635e2dfb7bc85c82c09f089e5fd937746eda63299797233b70dc1ebd8c49bb440957f4053ba34b85b93adcd6451d29f148541d4a1eeb0e144120998710ed879f5aa354fc797d84425a4a6e276af5090cda6f23c3e898277673ea308d80c5abdf39b75e25208aa477de53ef731618aedd0ee00f6599f683a0b00d279671f69ed34d5e4fe0e40cd45138f77152b5c3491ad1715137f', false, '2027-01-05 20:33:33.914718+00');
INSERT INTO public.events VALUES ('f3e78a40-e785-4484-97d8-679635e2dfb7', 6, '024127cd-058f-4e19-9cfd-8d712bbbbec7', NULL, 'operation', '\x0100000000000000000000000000000000df51bcaf10cf5f188cdf0a3dd2bd337d4365bdf6a40e77315a911232d6ba2017093f4c7b5ac428c5eae4bd12f8a8ad9cddc266ccd09fd30e0300c7726f49a17d96c557b0bd138c9a6af12e9e74a78fbddd7558abdecc7dc4926b1363c04fc07cbdb302755db254cda557846452265117f3cdcf1b2a9c009477c2448b3fb080d0da723f67c9e4a0ef5df15a811ac942256a26aea942fd6434c83c4e69cf9a86e24e78b1a9dcb3e53ee47240dcf59089df4dd3e6e1f0ca0d7840acfdd59d221f645c320859', false, '2027-01-05 20:33:33.998794+00');
INSERT INTO public.events VALUES ('f3e78a40-e785-4484-97d8-679635e2dfb7', 7, '211c0862-7fb5-4538-bf8e-514d60ac6eb6', NULL, 'operation', '\x01000000000000000000000000000000009f5b3f8205cca6ebce5afaab01782d0d3bfe1d3753dd72eabdeb5fdccd21e6b7e4c0b490e183e058b98cb84406da3a80b3d6a467608a1cd1aadaae026f6227bb1ccd2c8410f1f07c163c1336734927a0e2d5e5b558664faca9d1c20bb11f50ba630c415e16a6ff68c25b515a53a16dea39c94e7dc67f9fedad2bb30dddc222c77b01e56884ca8647fd3275c5d7f382fd14f9f0b0366cecf1e5e0d54083cbad2ce61607fe650fff93b0717f5811ae33224f8407e4c4e98c30881e52d4144b2632d2efdbeb77', false, '2027-01-05 20:33:34.012285+00');
INSERT INTO public.events VALUES ('f3e78a40-e785-4484-97d8-679635e2dfb7', 8, 'd388b690-78a2-4e7d-ade1-64ba1655a4a1', NULL, 'operation', '\x01000000000000000000000000000000004fddf64fa982ba2ce7473e0ee3029fa5320491fc6da5f1881cf88089ea65cd5dcb50567b3990c266b733d042e6c03fba6e9e757868b7befed7d67bb8ed7ed79ed052b126c2ec9eca9af3d7720e85bb3e108c1ed457c174f03181c66ff3108a8ace0ccb3d3cbacb9efd0b3c6ee185b6e90c459b05d81cb65a791a34f09eab759535e8f2e4671b6fe54d22327726f65f0a262aa457144d6f8cbeb7e79195a1c391744efdb354259211f9a548953650e8c34d311422c5b208de11defdcfddf05ea3ca1482e05916', false, '2027-01-05 20:33:34.023896+00');
INSERT INTO public.events VALUES ('f3e78a40-e785-4484-97d8-679635e2dfb7', 9, '3a2cfba5-5486-4a38-a050-3857c1c63976', NULL, 'operation', '\x0100000000000000000000000000000000f07601c7f43bff5517ec01fac94e94ce0ce3e5a902674cba0de146eea7fd6d7f5f43931f68ee15adb4785b471e84b4f679218ddc0d4419c92dea7578e5354778042d89e2f6fe86e2a5e2519e0d84516d0e3ea16891de507cd68ca1ec04398f16a08309bd6356a670ddfdc00bcd98fe587721e1faf35703810932f65e4a39280ec8422596b6a744e95e479255de0af43922957e5d2e61d7f79c599b9e85f0b9b2608eb0ab75aeffd868d235df050c67860ce99af1b756af193a1c6cfc8709dca35106d47f5f97', false, '2027-01-05 20:33:34.041585+00');
INSERT INTO public.events VALUES ('f3e78a40-e785-4484-97d8-679635e2dfb7', 10, '69969bb4-bbdd-4a8c-93bb-cce384a14503', '851e00ee-a022-4286-ab6b-b3dfb86fe5b1', 'message', '\x01f3e78a40e785448497d8679635e2dfb78d3becb50c08e1f88e3883c7f57e11d9b6c7a022e665342fc409cb41f37df82eda8c9450aa2e1f2b0398fdd3e315fd1be65fa27a0f2c6725cb32a462faec24fc8d3fc652458e0d66317156bced1fa22ec5d2fd3150acb927dc09a04bac6952e889e32e3247889c41921cbc130d4f1ed728073383937001c92932e165d0bf6a1f974a55826d9697cea57c940f238461eaaa50d0171fad3d67e7c7f62a2d512cbcb116c8fdb6029696b3c864f702a5e133305523a4b55ffd36ed8fae3609872d44cb09278f04211bfd55dbf09e5c72585be6a5ee056561be7d2e01801b4698108a4a3cd60285c7a8233abe8fd3e0c7e35f31ad27c1f2fa55ede5a637db3fe794cf35e3f2cc44ac6096962710b84425b40b2032538a5388a9c85d5a0af6bfe8331b797f5b60813113ee75caab558459b17e2293eb68f5f36ed6036b6c4645b6b48dc5340e16c83b5170d861041d5b8b6983d1d4efb370a6a3228279cf05cddddcc3b59c1685266b47e1c4619c4074eeef094bc564640b3ec8cd06ab335c96cbaf305b5d996edd667423e06dbd0284f5ff627c0eab17cf110aafab0f9be4cbcbb3af0e3d5c6ffe72ff9356959bc291eb938f056d3fd189573f23f6c619972b4af90b96cf27c52a64600d35bb0f0e10a41452e6dfe310087b0c5708becd6281f181', false, '2027-01-05 20:33:34.041585+00');
INSERT INTO public.events VALUES ('f3e78a40-e785-4484-97d8-679635e2dfb7', 11, 'fe952531-4a9e-4efb-9b9c-af4a18831e3b', '851e00ee-a022-4286-ab6b-b3dfb86fe5b1', 'run', '\x01f3e78a40e785448497d8679635e2dfb7a185c8baaf449a0d89e6144f2a4ef891e50d0c3e8eaf2def47ace4253e9fc29ceb62a17f882edbdbcbd63106afc787092903adb659dd01a05ce5be13b4724536ff6bac35fd77a41a682c6d0e51b6203b67039b6493588959d1072b', false, '2027-01-05 20:33:34.041585+00');
INSERT INTO public.events VALUES ('f3e78a40-e785-4484-97d8-679635e2dfb7', 12, '73df7e5d-7826-43ba-a1fb-809d8cbe9f5f', '851e00ee-a022-4286-ab6b-b3dfb86fe5b1', 'message', '\x01f3e78a40e785448497d8679635e2dfb7e7c156e2255f105f2fa1ba2d747124666ba60efe46ad1d2715248dca98b55f037b1876cda960d8429e9de2161207f318f6b0f278e553b27bc16f2c5adc480d13d4cfddea0157a5a053997ff973ab1c0c6e0921da2631331eca0b0d2977f368577db6e3a393e7b2998c4a7f6835c45d71084872b034c35a0104d18a32fda1b8a3027245fabe4378d8a27d5fc17723a3a15c2839c94bc2501ca74530fc93facdd3b048cebae2fc0c93b360d4302d3c257e954111c02751490283c30d142147a8701d0ca44bfc1f93c44ba2a6d2bc251905aca4d17ce0fc6108ae44c43c439dc211614404450d1f3fd3604cad9125add2f83a3a19f027ed26bcc36afd56a9c449513e52cdc452531db26d4d', false, '2027-01-05 20:33:34.076219+00');
INSERT INTO public.events VALUES ('f3e78a40-e785-4484-97d8-679635e2dfb7', 13, '28633a43-596e-43f4-89aa-34d9a269630e', '851e00ee-a022-4286-ab6b-b3dfb86fe5b1', 'done', '\x01f3e78a40e785448497d8679635e2dfb77143323c3aa50c73b9ac0f019241eec21f4675fd8a434a172a015473383de805280b27440d92439a5b88c8380816f04f971f97ed2b22811d53f87190aa456d0686247dad75b93c3b46495c0ba4f74a0ce40c6e8222d0a398457df0c798c4ef6a15c0f6173574d1122426a8b7f0807a0c759f5a5a0719f80074bbd79ae489736e82f06eb154c275ffc8820086d1bb5f15f987', false, '2027-01-05 20:33:34.076219+00');
INSERT INTO public.events VALUES ('f3e78a40-e785-4484-97d8-679635e2dfb7', 14, '6368ff3d-aa86-4608-87d4-bbbefc597bb2', '65a254fb-3e4a-4fd9-a0b3-cb1ea8cc3047', 'run', '\x01f3e78a40e785448497d8679635e2dfb7b8f789fa3caae532b0b90fb35ae692361c259fd7fd12cac2494f088d8e025104b961a2ead9e0943b74ee6ca32e4240b074137f9073b2f47359071a227390e8a6e971c5b25744c2c3a71d3648318847c28b3ee7b2fe363f434dfa', false, '2027-01-05 20:33:34.108562+00');
INSERT INTO public.events VALUES ('f3e78a40-e785-4484-97d8-679635e2dfb7', 15, 'b7d48cd8-76ad-428d-80b1-e840e264de9a', '65a254fb-3e4a-4fd9-a0b3-cb1ea8cc3047', 'message', '\x01f3e78a40e785448497d8679635e2dfb7e9277f82404183fafe8f82e999fa34135f56eb09aa22b9ceb6b74f149d403f5a43d8a3e847958771bda818975537fb78a24e1ddbac0f52f2ab05b6499a8240eb47e26f94d42492041a1a9d244f28be18afe5fe82beed074c592df1c16d1258052e688832342df6d8d3d05c78605484b8a9d01b311b5aca6f0961aa4c7ec804c02141f8670251a1dbbfbd5e693b8e40d2978a46dba050dc03765b74e88aa84e047b6cfc497ab153f8e8c9fe78831440d5218c3d32e119240ea69db16f7c3a9003ed682c7cc5b0e7d3e4cc70639228cd71de14bc01df2440523f133147bad4c506fadc588796448aef4b447ba83c', false, '2027-01-05 20:33:34.108562+00');
INSERT INTO public.events VALUES ('f3e78a40-e785-4484-97d8-679635e2dfb7', 16, 'ad9f1b73-2141-4381-83ea-9e6be7a8684c', '65a254fb-3e4a-4fd9-a0b3-cb1ea8cc3047', 'operation', '\x01000000000000000000000000000000001a7a0a7be0a42afce79440ad1a11939c84a4d545531733fd78362ecfee3aa70c3327dccd2ed99a10b0074afde92366653fb56cbffdd2e67f3144fad1eef336c6a4a1384b8e19a02b4f82b390783a0b03cc9951d979db36b35899b6663bf7a324c115a285d4009962bddb3db47bd5b087c2ce50bbcbba3f584b8185c105d1ea7522dde44fe8dd088cb40e564f591c5ca22579bf348585b9121075c97e50d61acaff27b26e702112eadb91a1ab6a0e008b4fc9bbb8e2f92f46b953954a1a47ecb6d195c169', false, '2027-01-05 20:33:34.132688+00');
INSERT INTO public.events VALUES ('f3e78a40-e785-4484-97d8-679635e2dfb7', 17, 'd88e5448-f284-4c9b-a1c1-4f8041f04f1a', '65a254fb-3e4a-4fd9-a0b3-cb1ea8cc3047', 'message', '\x01f3e78a40e785448497d8679635e2dfb793784810d7f91e6fa702dc961ac05ea329d3032d00b56c9fef627f703a6f7f1bf4d0200ceba9f9169db9e75f2a9a7449d67247ac2b54894e17cb1bac91d178aab1d959e5d5d545ff26a0c45495954521333d534e28f0618ca970bcbef6acc908090904c3da7112286095713ffbd1c280e488c809208495931496aca83cbbf31f22aa1362bef3d15e63ed566ee4be3affbceba5a9987051cfa91532c1d0cc1e0f23cd7b52966fb316666b8be5cb4cc0ba5071bf5502926b7bb7927e5392e07b7f942e443a200e9fd94ce51935b37101c2d3a8d6a6cd39dcb53a7793a7d73e9ed846d43865aaa4d6a1a99998110963b58218edb9fc84d3b7d50a389f192d0cb98ebff1640521aadbf8f64ab5f2154c00baedf262932b7fe9c4a511797665b47b0be41e19346e72f3ed6ac8a79664345870204c7820442643b7c123b94caf5c6b8d9587e99ad3178fd0eeee5400b67fc3e1601dd65e48021c555fb6ba0ae9', false, '2027-01-05 20:33:34.132688+00');
INSERT INTO public.events VALUES ('f3e78a40-e785-4484-97d8-679635e2dfb7', 18, 'c2416fe3-37af-4399-83eb-e638ad9c0a35', '65a254fb-3e4a-4fd9-a0b3-cb1ea8cc3047', 'done', '\x01f3e78a40e785448497d8679635e2dfb70afbc0baa442d02d6fb88f7b0c3e1663d0fc5ffd156b338068d4b37c404cd727d027ca3151d2e7e4958ab7382db0d61e07fc4307221aaca546e22da54b1a1db85b07df6f48a83962d3f999e0424ab5319a9ac43404bbe82b55091526ee1a15426c4dab022f1260159f9114e28a567f7c60e19f0263fa401dbea1332471e08553ee8835b56b2e11138ff0cb0cbc4d93', false, '2027-01-05 20:33:34.132688+00');
INSERT INTO public.events VALUES ('f3e78a40-e785-4484-97d8-679635e2dfb7', 19, '2fcefa6d-0ed0-42dd-a2e4-920ac687aa7b', NULL, 'operation', '\x0100000000000000000000000000000000648eb6eaff32e2cdf62ee0092386c6c61e63fabbbc8b51443c69a1c570395a083ec9892d72080ee78921da87fbd6185a750e855f98c7b9520c045d844f52f18c89ab2ade5b48913a2802b41f258e98d2fce5283e98544ff93c26cee8113f27a8f24b084c7351bc2fb2ce09884b19c09be3406b4d9036f9a42e07f8a626a895e0c87a17f6b67b4d7b629e00296c5eb7c8ab114b3fc171ed11ec91e3ce26c9665067ba7ec493f98c1b32deb4b8ea92704814458e81e0c0415fb7ac235cee57f05d9b598694', false, '2027-01-05 20:33:34.1591+00');
--
-- Data for Name: feedback; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: idempotent_replies; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: keyring_holders; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.keyring_holders VALUES ('a5180b7a-dadc-4f25-9bcc-52d330a285c4', 'vm', '{4c17c430b9e4}', '4c17c430b9e4', NULL);
--
-- Data for Name: keyring_keys; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.keyring_keys VALUES ('4c17c430b9e4', '2027-01-05 20:33:31.815597+00', NULL);
--
-- Data for Name: knowledge_changes; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.knowledge_changes VALUES ('44527d79-77de-4e15-89b5-bf5f4b3d1710', 1);
INSERT INTO public.knowledge_changes VALUES ('1e511053-9573-451b-a3ee-b9c738165a99', 3);
--
-- Data for Name: known_payees; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: legal_holds; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: limit_tallies; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.limit_tallies VALUES (-3701159214700328101, '1 day', '2027-01-04 20:33:34.141382+00', '\x01000000000000000000000000000000007a98cb666fe0a89ba313719592570e3545e3727c8a829f96f53175f78d4a4d18a82b4ac1fe858aaa007318f96735d189b5f47e706283780b44241492d96b098d3cffda9a1cbc02094e2ff88cdf4d86f3565ec28edf241cd68366548874');
--
-- Data for Name: memories; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.memories VALUES ('756cc227-9730-4436-9368-d1efc7495a78', '\x5df094a7d483ca2557b77cdea3f330ea', '\x019d08cd0dba055226a8d1568a3323d3773cce4cccd3f04573374571029a1e0f1b7c7f48642e75f392fabddbe61af72f6ba3803381997ad82e5ec4bba07f6b5618bf769c8e2ace9f6a96d61e39e63eaee77eca42143c3adee11783c10d5a5003c13566e8b8b0f82aa17b544b3f1f08d02d84e73bda43958984dffefeaa802d2bfdff7a55f39c283e7af8cfad259d6568888463eb52ebe529', '2027-01-05 20:33:33.801655+00', '2027-01-05 20:33:33.801655+00');
--
-- Data for Name: message_counts; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.message_counts VALUES ('756cc227-9730-4436-9368-d1efc7495a78', '2027-01-05 20:33:33.811003+00', 2);
--
-- Data for Name: notices; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: operation_revisions; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.operation_revisions VALUES ('be6f9d74-c3f7-487a-be00-f0921c136f8f', 1, '\x01be6f9d74c3f7487abe00f0921c136f8fb56af197182d6c14bb3155199f496032076db80a3da81961898b024473706bab458f647e2b5d544b728d8097a86f1c5c4446767cd9ab78bedabdfdac91ab0d39464bf952e4ed411a5072eb3620ac2a23af65a8f3c677be1b873744af9760008ed9a62c9bafd916a8bfbf9396e789fe94e83807a066cefa305201271e79c63f7e522708fa5b38e67fb18981848bbcae1fdde0cb6cd3d12f82d9ae396b9a28a042dbbec190ab459da4e7f20751f21fb90fd71749c82bb5fb44d655db0a0fff09189b280fcb6fd4514a74f00fa5bae587aee57e7994c6b6d544fbf623541de2fa28fd24d13e8df26e885d043e0536d035c033b55231c84d8069725609fa8eaa0f6116484a51286918e66928f8e59064b7f5c993806f738f414ffd901ecf9f8012372f5934f094ad19a9c6e21efb5a235e1a4e252fa47319309f87212b2acc4377fd73607b12ccb654e04888af0537b0d74eb7ed329d0c42e00d9d6fac198fd22f8947d069a7da6de4399ad86446ee6a698eca86055a9bf02dc27aff16e183065398161750b204aee87daaa2ba9f03d58ec3ce2b179d312b2f18d8b5c960a54bcbcf3cd40f893fcae014d7f6da5f4f773027206b6aba6b3a4c168b93156e4b3f837571b91526877eeead5574ed727b1bf02f4ad82f85729484d007cbcd4954a5937a5c31313226b009119e281b6c889cdd0697c060cc3ef39d17d429b6640dad2ae2f9548bb4b9e5fd2d589ca430cfe868c98dfdc6a6c78c2a54afd8051fa1849abae9e4a8d8c1e860f81718a677e820f726edcd21ab01f0218aaa165b9c5939bf3decc237e806f55981bf981d06f6ea86747166f61e8be61f5d34c31482d6f71bdac7cf93c290c6f84986322259abc6e32d8fbedf0ae95362ac7ce1059594e3f082a94bba69650773f875540bb2673ac1f23f018175c60079fa82c76b3a1c439b3a0b194c599e49cbce8a65b3e5feea68360fe89c054af19b3057abed3fc29dc5ac74b3ab816bbe4806ecd88c66d79ccd7d77ac6688f9ce02c0260db911c6ac7c8a17aa847766fe9de3f666c989cd8b899e9284fe3e2caa3f2c67e069d0415d9e58dd50f764dfe18b1f1002d130b52afcf2dc357462f2d26cd9b53c299a7d649db69c27a39b3851a99a856547d79bad34b0753e1126894004c8e415e543097bfb504d77200475f5e7e5837634265311eaee2200ed8ee9b0af49d9175eeba57d02abf3313ea0ada54f5d8ab56a863f8eaccd0aec82943c947416bfafa8c8adf33bd7ed03028d014540f790a8d572880c6b423ea7322682c13b693518c13f0491c06612d069d57f8b2232d657e5cf15a05cb46e01522b1bafeecfbe175ef16705c480a655bd067dc43f1da4cee4f4f7641b39c15a2cd476dfcc9e54f84f871320532b7a26619f2e0d1edb4da82f625d4477c0b5f7543fbf620ba3598bbd40931c58cd9c21927a919582442734bb03f96878a24c0a1f91dac0f687bc89e408f9fc8a249f8fc3c2393c5b708b9b97336279ec392c288db5262cdc4b08fc0fea4eec45bb67ee5b631e9107e644d49cf0885b0d9268862e697ae2aeb3ca44dd5a3b9e8502d9fe7d4ebf4a7cca430a8cafa0a78ea656193c2b0cce51a044a81711d00b7d1cc2ec969bf3a07b5069003832c54ee2bbfafc26d854513766396ed31ca77360e34a467f826c8df99340f6a120da723544aee76d05d121e686b642bc223c6efaeec069bb3c7d3ce7c61e3013c82bacfa20b342fc33acfaa2433bab25028fba7117e95e2e723db079db187b981e969a60628e3990a60b98c2e68c46a27acd2509ce7fc3a4754d1c92ee47a4eab5d266879502f8a19efa4bf08d561d76386c018e675d3e4ef97bb3dabb64ba725e4fc03aaf696bc722374253ca8687fe16f7fb7f67783dd0d4e5071c6c2cd1abe3997f68edebe7b56d85347c0b1e622b34d41389a87e4cf46e6f5a3b5d2393931fe5842c0e35ecc26ed302');
INSERT INTO public.operation_revisions VALUES ('736116e8-ca47-4326-8ffe-6b761dbe8ddf', 1, '\x01736116e8ca4743268ffe6b761dbe8ddfc0779ecf4369575004b6c2f453357532f0f12a440ba445b46364e41c9d5718a28fea3c17d38132826fdeeaafd626aa6320b7d2ad04e1c5b8f92cebdf1fffa6644f6994aa609f216cc0c5a3f761a4947bd0f8d6f122f344e8b1685ddc241b7e7145ba5229e70cded5516e24cf227a5152c7f34606af522b12e480615b013ce111aea6d30f2678d602d8ca8fde78232d2df084c58e8c16aaa2ab9c13a585cb1fecdbeb2b5af9f4c5231d0944b9f880262beabc9b1ec72d565b210d2f28927478986739f6d4090ecf5cb9f3868d75ef99eaa2538c485d416d09b44f78b34c977212196bd445c661f0f50a81cafbed83c7fc1cd3a928ee58955be5e89c26831a0f5e38f28026ccbb5fd83bdf4075e18a1dfcd31b7a1d6c70c55cc2b9470f911b6d2aebcdcc0189dcc66f6e0e2da555139d56e1bac0c9f98e8bc7cc17e109f6bf40f0b4ce11afe2ca0281c0bd7c19c630d42b46d982cb3a2cc9b0eeca35f2ad2e5ebb0563429b9ad29a7c9959e747646c7b719388c423f57a2f0dce92f7b6dd4f53a756d16450204d059d090db91192316cc65d77e50cd32a5598e35b7869c04973b23af66e23538ced9603e34dc1dac4813c16e1c536e8c6ddd730743dfadbc1b49f78d176e1c820380e83046d77fa7a2375c96fd914e59643566b9a5f826c9ebd08b3c7dffba4938ede55d1d4a8938a5df40974d89d1cc8bd86235c8a500ca00362fee0a249a53ed2c481e34caf76eae6905224e54080b18eba90d9bd1a0435a31b50fc71e83e10d7c0f4bc8425758a656b2e3d239f79063cb089bba3594fd8ec81c31540507bf05f19620fcb0fd6e5cb5336413dc7fb7ebd54c7ae996cd6ed6e75d21b747f406c7e20bca21b62725f6ac3b3981da65281bc55d5e5205ac351ab86e523c4e18c09c2cc7b10aebf2e0223945b181e5f3b3f967a3ab12c50fe75af8c4744bfd1e763c6bc498f0a5d9e03f6e049c659689e5067e2e46b5c0990ec9f2f4194472eaa46f15844d4f8a2b9327be40ac91acc58cd2a83cba0592edf7f3242d823e821699d94cc962525ebe002fba2a9baef4a367e53e43eb5e379d0ed444560f7f1c4b0f5b775db969ccc3117c68166064a56d9e4ad0d8d1da21abe3697cfcb7eef48551bfc941ffb09dd1f9a94fce7d3ab7c2159585ec3988309c9b769fb4063cca320df76fb95f6fac5c754b0f5d052b29fc6b6aca0ba120f92ece81d6149f1399a704b2751d859d2f3f040c5d82f3fca7596ba9f2eda87740062da34a422a5d916bbf375fff779c3bcf8f2c0218fe8802df1dc34e89671f4486cf2ca44f1a465436be5a1c1b245d7fc4fd4250cd5d7abe9f99a70a4f7dece429c2cca41ed44dd06b9f92a18cf413278965ece22a70e0458eee955b190b5c50d1592736a22271b13879dd6c9e13d7baf929eb1b97cf1917fede0487a129b6d1000f04ed2dcfbcc094f6f525f30e2ebe9a221200272f6dbc31536ed04b04adb10f9c2ab141fb5e9ef6a626ab1ac5982fc1016d50c5d3dac149a3e055c1bd966d363d96f81cbc518c7f8e1971b98d47c2cdd6eaa96c5ba1045619e765c778144b77fc2d6d082e2e1292173c531df4f0e951fecaa5ba2aa1aba4eeae5c4d93ec55082c8024d0f9b8e6a9e1b0e95151a85bd3a797601e783a2dd860cf03714b24f6b55e67f7f9f18346d091860f9214abc04b5499c21d7fd1b47d28b0770ada48f7903c26264188992d82fe03cb9fb35a62dee7c8ada09ed66bb8f900a50f330e3d19caca066a6b9b28ad2d29e24ac2e21501ee66c11225f856cb59cdbf2b717d568c3cb8f41d0d00c5c3f5406f95e301cc428276034d598f54d3d6e6e13770fbcfe955e04e1a7337d9d4375f06f25f7d8ce6816508055133201a88cbbb154f5b1f9fc16cc90bc8504b4cbe66dab2782bf283525e7df689f934d9e5c6b58959bb5d896ec4e25d144c4e9a0555783e2123039c464');
--
-- Data for Name: operations; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.operations VALUES ('be6f9d74-c3f7-487a-be00-f0921c136f8f', 1, 5, 1, 'succeeded', NULL, 'till.pay', '756cc227-9730-4436-9368-d1efc7495a78', 'f3e78a40-e785-4484-97d8-679635e2dfb7', NULL, '\xf647cc2609cd64eef0e0135d27d6f1f0fc39c4322f90f385535cab99cd2afbd0', '\x4a7dde748bdcb4c6364f7eca289e3971205b446c250f3ac8e10f1bf19888cbfa', 'e2aeb989b85b65f2', '{requester,operator}', '{}', '{756cc227-9730-4436-9368-d1efc7495a78,4638e7a2-cf6c-4622-90ea-36c249e0fb01}', '2027-01-05 20:33:33.932991+00', '2027-01-05 20:33:34.036838+00', NULL, 'a5180b7a-dadc-4f25-9bcc-52d330a285c4', '2027-01-05 20:33:34.025724+00', '\x01be6f9d74c3f7487abe00f0921c136f8f2b921d7685fe28ff169dea5ac61272ba761c5d2ecf634f4c9ac00ef29c3f10944c479a31fe219c843178679fa964809ddc770cabd31332a67b1368a2334ec62e9b01d6cf0a39429f932efb87e688da6019d9bd18a4e6cae9b7bf657ed21c67765016b840843edad277fe1a81cd143b8b7ea0cf4d657b1a538d9f59db631229170f28b1dc28e1712b1bdd56626b902c96f5ae72a22ccefff08406dd7d9300217c31e27375ef5f5df30d50d678ec523e9e7735dc9d1cd38fd22ec6892746ce0cca89bfce9d25f604eff917e0a11fd0057cb59a0f779f683eb12f4196905cafa890638b022f59e555e672663eecb50b72b8da19084d92a79702e3576d88d6914052568553cfb2c9ccf1dd66e5e2a7ecd936a699628885746cc6334889c50aba8d3b4813fb21efc2a2b11559601b5223135f683e57ce8eaafc17ee5b5fbacd0eb6764c3b1aac7e880f570bce8fed508a0b833c63d6d70106594e65d69e5665955df86557baa1580f24c520662c3ac1388f199dcc5fb5d9002b01d95f34b3a91973f08e4bc1b392556226496de2cc6af02bf68877e9ad68e87ca93988c08c50a5dde8f10111b247c8953aa9f3b3522e504c1fe8f1714ae7cf99b6ffa8abf58c7a5b738592837aaea852a444e36e31c5b7939d1b51b9a507acda588c8978e5c308ae444647490ad0f2dc4d77c4a1a537504b3cc0d9f292b39fd82a9d0c7af1f54a5f77dba22e36c6e272c3cef18cb3333264d120566874a2633aae6fcf3d55533bc0b93a2d77beaecee39a0c96595f963b9f9c94156c9c30fe846080192aca2f384a6e09be2e816fd474915a80efdb44bafa83fec5c585c0d7361a4193efb086f84848aba34ff957ea01904fda3bd9e804334587e5c454b778c2d66aec66f5f5f59e24e44584519e1989946de8e0d76f893e769179ac3cf4ed4e57dc5c135988e0eff48faed3dafa4711c301d611c9c578ccb572216592fdf018fa5c80d6a9d1b03cda3222444dab510169384fdc21ab754d369b76f11aa32eb58e94b85fa02e8674ddecf4b6e6d956c177');
INSERT INTO public.operations VALUES ('736116e8-ca47-4326-8ffe-6b761dbe8ddf', 2, 2, 1, 'pending', NULL, 'till.pay', '756cc227-9730-4436-9368-d1efc7495a78', 'f3e78a40-e785-4484-97d8-679635e2dfb7', NULL, '\xa5ac4676cff521a6b1e3dc6ac5a59f0118897071c065f098dab0fefa90bbdeff', '\x4152ace4d8ea537028d3df4cc1116eeef1ddd281f283b7c0c1e5232fbbc1645c', 'e2aeb989b85b65f2', '{requester,operator}', '{operator}', '{756cc227-9730-4436-9368-d1efc7495a78}', '2126-12-12 20:33:34.142637+00', '2126-12-12 20:33:34.157952+00', '2126-12-13 04:33:34.14248+00', NULL, NULL, '\x01736116e8ca4743268ffe6b761dbe8ddf4f134271ad7b31f87e31b7d5f931ac0ccaaee14e57ef45f5fb56d7805a122ed7de46192eafff80a4983935e057c1bcd495dab152356809e8441e3bfd546450d7b74bf09053345a8352a2cce8548702ce0e962dba593981a072d12517f488cf2717eb1386be3c8f8dbc755a9c894a70a6c67f7f7540d8b33572f7b75759f1ef04edd0c70fbdf90d6297e78cafc5cd81403357ccc66785a61a4a1c527ca5730bf9be3e8aa5411a2be6fdafa76ae9bb60a78094d4ed4d12446bd35db3c1c0f034825cca72060b2f082fed5fedc01899a3396a686b83fe2ca8389728852b59dbb9fa13c824dc9cc482e82dcf0c2c4395e98f4f298a4a037c845e70bf08e3883046ecfcd546d1cbe81395e73d703e8634140f02dec8aec4e276c7bb721feceea173d46d699862c50223f148a5ecf3571fcbd865');
--
-- Data for Name: passages; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.passages VALUES ('1e511053-9573-451b-a3ee-b9c738165a99', 0, '\x011e5110539573451ba3eeb9c738165a991f7fcdfec6616c215a7b03af3663d988233a3a3f3af8740e0f2daeaf26566b834df4a38c7a79deba0513fc8f9f6f21916deeb69d5d254a48ff16515f708409ceddbae0dafb23376f679fe241a0136773ff43e18f5431a81dcf9f255ca9875db6aeaab89b181f670bbbf4df23b211ccd740860ac25556fdb535f07a34e31491ae2fe623289f8e41c64259eceeb4117e6bb6716a40113a');
--
-- Data for Name: people; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES ('756cc227-9730-4436-9368-d1efc7495a78', 1, '\xc85b7571fd3063ca2f00c237e78b8df58b8da6001e0a7535175f9ea4360087a3', '\xc85b7571fd3063ca2f00c237e78b8df58b8da6001e0a7535175f9ea4360087a3', '{employee}', false, '\x01756cc227973044369368d1efc7495a78a386de0b4ddcbcc46edf09413c678268300f9465359162fe2a3e5a666ca6335e69ddfcb88fe16ee8bbd4877b5b7ff480c74ff93ebfd8a900ba5680746b30dc4dd395aab22569c59d2dcef02764580c45d45c96592c5401fd5968ff353e812619b7a8e12c3e364add8965c6220a969d146261fdc312b06e2d1a32e7b164c021cc5ffda54cc1fdde3023a57138bc835357d1ffdb094642c90695e5da401581ce06b36684335a0df72b1fe57d5633871df1c036fea88a2945242b3747a2681e088d5275b53b9935a84cd4c14b5d2e3873b8a3806c579493e76499e6c56a0f8e7454e6dde94dfce68e658b4821ff91a1d097a12a6d81b4058e93a6dc03661560ad9b93cb16aa8990f0f4e2484df05b0be33f5108a81c722c821537ff');
INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES ('4638e7a2-cf6c-4622-90ea-36c249e0fb01', 2, '\x199497a94aae819ae7a92762f2a67031ab3690484eac33975d99dde301b550dc', '\x199497a94aae819ae7a92762f2a67031ab3690484eac33975d99dde301b550dc', '{operator}', false, '\x014638e7a2cf6c462290ea36c249e0fb0128a67afc9a8fd9de3f1bc805edc513017a6512fbccaa5e4639900a0629cd3e548d49e9ec2c150eadd63564ea8f68a5c0c38ec9bbfd0e0745bbc2ffab48e768e7d193bd0c98dbc83e72c19a77d7f2bec394fd43f502cab14ffe18ae9f923b83a26127f3f5d8226f79b5741fb78e75d759bcdf6bb6627d43eb4ea56cabfda8305dd237d685381234463823f9d2d1534838bf8706684c839994655e6d17b10bd0c12d2b85d2504f524f0cdf10bf4a39db4166e09bef168953847a8a7f50a43be0551d446b9e138ba6d4a4dc8f64e64a0499c044638957b709e8d02af5eb8474336f1204b6a06dd889dced640ed926b2bf88b779013c5a8ed24d04875369343ca71c2a87ae179143ee31cc56560b6763cae62e91b06b167581dec0db');
--
-- Data for Name: policy_versions; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.policy_versions VALUES ('e2aeb989b85b65f2', '2027-01-05 20:33:32.80689+00', '\x01000000000000000000000000000000008fe2c41f2619e9aeefe6f78beb80682510d657c952b1ae10be0f64571180677fcf6e0d83fff3b88ef9190a79d8d8fd95903400a6e6193814e6b67f3040742235d8039765766c02e9e1bd22afdd8154c6319e64058bde2fe05d24b66b599b8366657223706f05d35b33ef8c7ea84600c59c3a9b95c73198994db16139958d97b8e78206a09b4a7c88c5180f0b496329d504ff5ae4fa21e9e074955fe4f80c89');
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
INSERT INTO public.reservations VALUES ('be6f9d74-c3f7-487a-be00-f0921c136f8f', -3701159214700328101, '2027-01-05 20:33:34.044229+00', '\x0100000000000000000000000000000000e87c4019148db3e11a1a1b7b6253561d0dcc812f10d5774a7da72980b678cd7395fcd54654760414a5fb2a1ed50abcca555036aa496edfa7f9b4291cafdfce7959e4cb475975f94ff946d8f736f2bbe0591feac63480e5bab6905a33a2');
INSERT INTO public.reservations VALUES ('be6f9d74-c3f7-487a-be00-f0921c136f8f', -3022201980387810139, '2027-01-05 20:33:34.044255+00', '\x0100000000000000000000000000000000fbf82751a3e9c283caefad6a10f6d78f880bef48fbccef7c8e14741b42596e1bb19c14e0e14484ace8a65fda7d08f90436085013564bf9bef1bf5fd694539d1bd00da0418b9faa47344ba2523e07a6ad32bb225d4a3ee1158f1ca669d7');
INSERT INTO public.reservations VALUES ('be6f9d74-c3f7-487a-be00-f0921c136f8f', 4146529914654728565, '2027-01-05 20:33:34.044261+00', '\x01000000000000000000000000000000009492e06873c4f309b525b62538f69f0d77d52a3746c5bc5add5d5cbabdff146bbd0b792eedb3abd7d99418873e8d649a77dc47c1725a0c99d6820e1cc7ed0acb599ee91d5478ca8c68baef366dd5f145689829fa7de650a4af620b24a5');
INSERT INTO public.reservations VALUES ('736116e8-ca47-4326-8ffe-6b761dbe8ddf', -3701159214700328101, 'infinity', '\x0100000000000000000000000000000000e69d84073554e3cea0f24128cc8bf745abb38fe80967bc813259c0ff2df37cece0c2fa880b7d196db8f1b94e682d9d4efe8185ab91c255dc15ad07b61b5f0d1cdf347cce1f3120db96587b2370f2443728788377de7335b875260405ba');
INSERT INTO public.reservations VALUES ('736116e8-ca47-4326-8ffe-6b761dbe8ddf', -3022201980387810139, 'infinity', '\x0100000000000000000000000000000000a6de72187142de44c037e8bad50feb06233e790dd67617390ed810b6a875f9d72025178d83cb92039913c5a9506bd8395cb8848dca0146f73576d4959aa0fba2c696bbc2ce56d32d8ba873de0d04d8d7c988a6284f051ba4cb7aaaebad');
INSERT INTO public.reservations VALUES ('736116e8-ca47-4326-8ffe-6b761dbe8ddf', 4146529914654728565, 'infinity', '\x0100000000000000000000000000000000ad2d371b8f13cc9f28ba271c31904ab72db8aaf2fbe6ea3728658ec2c856653a15d35c75c15b332d9aa5761d533e772ac2509b0ffb187be08bdebf3fd6f5eb774c5956870cea58c378555ddcfe1f42b78a304b0ee3d14d6d06f3cb63b7');
--
-- Data for Name: retired_ids; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: runs; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.runs VALUES ('1f7a15bc-604d-4c8c-a505-e7146cf08da1', 'f3e78a40-e785-4484-97d8-679635e2dfb7', 0, 'message', 'parked', '\x01f3e78a40e785448497d8679635e2dfb7737898119c0942f392f8ba79904f516ab77bcca257714d56ba1257fc6d4e616691b0214c2a3339cc74f956421f09fdf25c9a36a27ae71b7acd30b6257a3a34cf5debfc9688dd2170fd140bce050ae28a7a0f8c19da2a33f6d2381e4d51585a01e89e6f0651cb29e8a6b9c370a2c22f4042062757a46cb570b57cf7716d083791e449eedab64b5b56e2006c1a56c2c287a540af9a6fa81879139df033fb2d18e86c2cecbbf4', NULL, 'a5180b7a-dadc-4f25-9bcc-52d330a285c4', '2027-01-05 20:33:33.811003+00', 1, false, false, '2027-01-05 20:33:33.811003+00', '2027-01-05 20:33:33.914718+00');
INSERT INTO public.runs VALUES ('851e00ee-a022-4286-ab6b-b3dfb86fe5b1', 'f3e78a40-e785-4484-97d8-679635e2dfb7', 9, 'delivery', 'finished', '\x01f3e78a40e785448497d8679635e2dfb7699147b97e4bd6dbf7a9a2fe7f2c272cbfaf1b89cf01d64c5870a970fe5b4348864d3cb664cb444e28b8eb998165edc9e75467a90b378b61999bb5748047f6a7e86adc5440b7f75436b2db0ac66c802a3f7eda', NULL, 'a5180b7a-dadc-4f25-9bcc-52d330a285c4', '2027-01-05 20:33:34.049084+00', 1, false, false, '2027-01-05 20:33:34.041585+00', '2027-01-05 20:33:34.076219+00');
INSERT INTO public.runs VALUES ('65a254fb-3e4a-4fd9-a0b3-cb1ea8cc3047', 'f3e78a40-e785-4484-97d8-679635e2dfb7', 13, 'message', 'parked', '\x01f3e78a40e785448497d8679635e2dfb709e2d73dd9c73979a01bcd47cb81cd49a075a7c09f16c01ab583914d36f84c1085e3973f2a3bede18f43f4b1c6cf5de955826600e99d33424606d259ca3c9b62acbc2b790008b7dbe40e66aef65d7e5ffd96a79c475f8ca9a8610409f1b55dc4e7a0bfafd8bc49bc15a1a9a58a5307223a8d413d9c6931287bc766e6a71fa804e8d3609d853c9327ff02fe2a738eb937eea133f251a8fbd0357b4c312084bc46b3', NULL, 'a5180b7a-dadc-4f25-9bcc-52d330a285c4', '2027-01-05 20:33:34.108562+00', 1, false, false, '2027-01-05 20:33:34.108562+00', '2027-01-05 20:33:34.132688+00');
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
INSERT INTO public.stop_switch VALUES (true, '\x01000000000000000000000000000000002a36463ae336d8941c6ae6b175ea357d0662f5e6eb7c2aa84b9cee408f0dd02eda1ad5cb5dade981a0f2494523a23d41ea3016d827');
--
-- Data for Name: thread_rejections; Type: TABLE DATA; Schema: public; Owner: -
--
--
-- Data for Name: threads; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.threads VALUES ('f3e78a40-e785-4484-97d8-679635e2dfb7', '756cc227-9730-4436-9368-d1efc7495a78', 'default', '\x01f3e78a40e785448497d8679635e2dfb7aac4fd730d25aa2fae76fd7ae64c855b53f803004db536a9b4cc1334ab5a435ae1c083a414094053d9774adf9a3270e9e950332d10d5084b2553abf1bc23575613f0ccce5ee527eee7816ad7edf6359b4f25a5ea3f2309eac518a65fdfde84be33a5263cd3b27dbb52afff7b723a76bda0873c9eab74e45b56eafd140d06', NULL, '\x01f3e78a40e785448497d8679635e2dfb76351e65709dc3871a097a0801ebb99517affb40a7bc4a4ad1fcdb4e70d37e845ff3aac5e4c07423390a0161b35b38af07fe045b20a254ed49d9c11e9dc494e52ee0301530d1dfa581b4c2d7ccf11df0a283aca1dc705b203eee0e77abf6cb61bb82ed182674d0e2bf24389bd3b5f764ab9048233c60b7195d61e893dc1e22277b10b3494b07e75c20fcac805e4811e27b8d14c9009dd7baf161433bb18b286d338158fb353750c6010070fe86a8455516cf0750fac46cab7a97ad4084d401d1244b32d636c3e29a95acba4c85cc3856904523d3b704e042bd7945ce9ed8ff3d5096e399bc34c74c0bb2d870deb2d32ac5281512cf752deeded56ad39c76e3632c1ff315c69b2ed3802f44c207c72b14fb991852c3d83e556c9e967e2d55e6a7700e05b97d9f09a4bb960885c14a8ecb963b11eea310161ff08f1693360b2d3af0f4c84f367fdc0ec2b8017384b50057cebdbffff06ac3de3c1cca95c32f4a2845b48b7c8832992939ad9d56f', false, 6, 19, '2027-01-05 20:33:33.807126+00', '2027-01-05 20:33:34.1591+00');
--
-- Data for Name: token_usage; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.token_usage VALUES ('2027-01-05', '756cc227-9730-4436-9368-d1efc7495a78', 720);
--
-- Data for Name: tool_pins; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.tool_pins VALUES ('till.pay', '\x5133230585b4a25977ad4e3f83be2e49e8687b4efab799265d78827dc610889d');
--
-- Data for Name: traces; Type: TABLE DATA; Schema: public; Owner: -
--
INSERT INTO public.traces VALUES ('1f7a15bc-604d-4c8c-a505-e7146cf08da1', 'f3e78a40-e785-4484-97d8-679635e2dfb7', '2027-01-05 20:33:33.822788+00', '\x01f3e78a40e785448497d8679635e2dfb732a947a2e95daf16e2ce97c1dad7179ba7613201cbbbe21d9c5996aa118cbd770f50145ef27bb4cb33775603116606afe472c737c039f67ed46b383d3b221caad58087fce3197e84fe2d4e002d97ed4f09241b887b08ca87d5ba2e6096fc306372ee1ae1df6195c82822240da1ad6c3e1e86b0392bdabe8b9e62985d9175d6a90fbdfab6163ebe1e496bf09256245a5c0642fecf6c0e64dc088dab1a013a3429cd6faa5950210d8a2adc2d3ad226df9747ff720c51e7098d9954c919c3eeb400a77272ec4b392ea3dacdd31393411e4d115d9edde79bd8fc4e2ac989fba697ff6fc4a37802a8e1353cfff695f269ef28d16581be65a8663103b23b4a1158784a3bdaed9725976b65d832674b33ca661611069f1feb9848fca8c58bab78fcb4da8fe9e332d1166c583df6eb4caaf0a4d3852ddce1cca1e2883118465edf96cbc795beb965d72131f6d90c5725ef5c7abecf5fbdefc4e087918a8b9b9df3b55aa06dc57345d93e16af7468363f69e5af326813ecd4b69d5516418aceda652e13396915e5d5fe4ca991317fa67042f2cbda1d46c8d8d8814d718c89ef062ad323a4428938ca4aa68b01f5cb3e820dae36c8cb279c37914c4a80452c2d0e5977ceb7d6e1b70138e6d02357820e1cd688cc933793b43c9423f1bcaf326ac51566399cb707ae93b8dea443ab446ed78779e495866ef7030db383a606c2a607bcb22e3f9cac4f199993ca5597164412dfe9e6498d385640fa0a5467a4cf432dc69bad4911f0c94fe20ef636a7d694af20f0d6867beb412226e958a4aff9adb7381851b358522defe4c9439f47363ed2e51683a7a09c0c05be32087a3004d13b5ca7e2bff8feeea78ddde87317727c4e490db500773e78c0960af2f6f16abec5306e71e4f6458b7af324c541a5bc494a8bf99158e6466d5137c34356873b6c3f2371464a1f313af049fcefee6fa53f2e294bf36d5f630475');
INSERT INTO public.traces VALUES ('851e00ee-a022-4286-ab6b-b3dfb86fe5b1', 'f3e78a40-e785-4484-97d8-679635e2dfb7', '2027-01-05 20:33:34.057195+00', '\x01f3e78a40e785448497d8679635e2dfb7869b554d2baa283dbaef181de3d4dd44c42708b03ab74a54144da91f959a89f8bd029b59688ec45cdfa6eb1a3138a160e736da17c1f3ee6dc5c4b03e37f07dd3759ee3c3727b138493356834bae667634741d71971192982def256c8d34b9dcfb8398ee573dd4f7b95303aa5c8ec75f1c36ee4f579a0211def9615b05481f4611b4caf334025e86666e3326fbe0a69466202d28bf3d8f50fb8931be4f3125a60db6b32233ca5767e6eb4fbb29b46951389970797b51e3430510ae0bf3f42add05ed9427008fcf007c413aea8e2e602bd1022abdaad0de3899e887a88f1024352c470eed6311cdc6e3c609d960ffbf925212b5f8e34f012d1c49b995fafbc11f98d0c488e590e73870073a322da5ec436a6464c494746fdc1d9f7997f465c0e2e7c47e03407601960bfd8ae802e31601621d8ff073c47c599c6b03a373928c6ca7248697b5b4b1c46d9b907f01aba8eba0fde55d61ab27c459f56c8e6946d5d02fff6dec154fbb83fb7ad871b190450f6d1f0421159bbac3dbb9f2c2a93ea94109235a89f9d3f98a8de11b24ab2b11f68694cc535b318325fd916f9ad672184db5e76fb7f1f02585a7400724140910218123eb76165ac65d0edb387d7166d84dba3b0dfd168e3330e4c6a9168414212ff99a4892378cec042db543824d4993a3ca13286e0472e6c3baf3759a78bf79c248dc4f0f02e891f011d0ed330484773f292ed42452085102b781fc8063ab7e86ad4591556ad8a8dec13d5f8c79d6a8ca964cd78a382f0032d387e57693151fc11bf7cc272d137c513a44f99862605bebfb847d8b772e5f6b49682df18225830066f2ba8211cad01365758c520b2ead8c6c26281af065eb93a6fb027493fc155904e7a38f4d3ed94c6afc60694');
INSERT INTO public.traces VALUES ('65a254fb-3e4a-4fd9-a0b3-cb1ea8cc3047', 'f3e78a40-e785-4484-97d8-679635e2dfb7', '2027-01-05 20:33:34.116246+00', '\x01f3e78a40e785448497d8679635e2dfb77988b9eafd905defdba9a81b02999f9fa3c222ded52f573299be40a9ba1a71d53cd6a8609a443e773187a99b60b18d322205295dbed9e6f71a6dba3b9272adde7a1461a340dc275199948f3e424c53731c1566ec2bcdbde21a88ae45bceb92b0fc9bcfa6719f5cff9a61dd48fd9b49958136956a4243253a36309408828f1eb570976f16c507652da08c705c572648ec483eadf326324eaea186bebb78b937ca49aad8f081261e5064df4610fce1d1151a33021772316a54f5176a3f5f323dd72d1f48f74171380071ec200c4bc34b531c99bb11bb1ba47a261ef8441b3cf7179934b2917b2f31ef78ca99578ab7bbf9ed64d48a494595f506f67bfd52ae20e2714b7b04212cdfa2f9b472e5345dc3288b3f63ab885c27c8e82d0fefd7585a4dc94227e99f52b26c897e84d413e5e27759b0bfab941cabf29f686a5f29712a1cc3acc693cbdaa5556a9c0e6e2f145ca936a4016e1dd072be23aa54ec1e5e15bd091fa225d2c872ee83c37e9b93727803d52de457447ea328b7a32af291028845746db49764c091dfb37bba49d91c9697d91093f78820716283b3d85ec602d132795cc9d070ebf22d987947e721d048a19fbe11d5b6f5df90c694a98079fdb7f40f2f394c9d3b05a46863c9bedc5c63e2ea85247dceffdf945552dc38bf1e623baff479f5c8fb56344f6173288cbbda4f8259c154d5fc7b01b74b7797aed35fdf38291b28b9b9218477ce3a112eef7d5594fd51c5d24c3e08ca24c4b683ba46cdea3e6650b944d0fb440b48d27ec30b13e377dbabdffc56682e890a5e5490ace0696944e87dd1dde7593a7b41f2be979c5e356e90c9bbdb173e2faf9a50d2d8532ab2490e1448c9af588ca38647125b2d386249dd69825a9abb6d0eb1490294e89d1d16e2b10aed76d6177f42321aaad270b51bb27e1500bf914b519b91f5ca35e3faca108be97c572c4f4789d84b');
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
