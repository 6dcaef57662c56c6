/* Threads that help a stream's own thread through a job, if they are free. */
#include "backends/cpu/pool.h"

#include <stdlib.h>

/* Enough claims that workers end together, and few enough that claiming costs nothing. */
enum { CLAIMS_PER_WORKER = 8 };

struct tn_cpu_helper {
  tn_cpu_worker worker;
  tn_cpu_helper *next;
};

static bool has_news(const void *context) {
  const tn_cpu_pool *pool = context;
  return atomic_load(&pool->openings) > 0 || atomic_load(&pool->stopping);
}

static tn_cpu_job *join_job(tn_cpu_pool *pool) {
  /* Helpers arrive together, and sleeping on the lock would cost more than a small job. */
  if (pthread_mutex_trylock(&pool->lock) != 0) {
    sched_yield();
    return NULL;
  }
  tn_cpu_job *job = pool->jobs;
  while (job && job->openings == 0) job = job->next;
  if (job) {
    job->openings--;
    atomic_fetch_sub(&pool->openings, 1);
    atomic_fetch_add(&job->helper_count, 1);
  }
  pthread_mutex_unlock(&pool->lock);
  return job;
}

static void close_job(tn_cpu_pool *pool, tn_cpu_job *job) {
  atomic_fetch_sub(&pool->openings, job->openings);
  job->openings = 0;
}

static void help(tn_cpu_worker *worker) {
  tn_cpu_pool *pool = worker->owner;
  while (!atomic_load(&pool->stopping)) {
    tn_cpu_bell_wait(&pool->work_posted, has_news, pool);
    tn_cpu_job *job = join_job(pool);
    if (!job) continue;
    job->work(job, worker);
    if (atomic_fetch_sub(&job->helper_count, 1) == 1) tn_cpu_bell_ring(&pool->helper_left);
  }
}

void tn_cpu_pool_init(tn_cpu_pool *pool) { pthread_mutex_init(&pool->lock, NULL); }

void tn_cpu_pool_release(tn_cpu_pool *pool) {
  atomic_store(&pool->stopping, true);
  tn_cpu_bell_ring(&pool->work_posted);
  while (pool->helpers) {
    tn_cpu_helper *helper = pool->helpers;
    pool->helpers = helper->next;
    tn_cpu_worker_join(&helper->worker);
    free(helper);
  }
  pthread_mutex_destroy(&pool->lock);
}

static tenon_status add_helper(tn_cpu_pool *pool) {
  tn_cpu_helper *helper = calloc(1, sizeof *helper);
  if (!helper) return tn_cpu_out_of_memory();
  helper->worker = (tn_cpu_worker){.run = help, .owner = pool, .number = atomic_load(&pool->helper_count) + 1};
  tenon_status status = tn_cpu_worker_start(&helper->worker);
  if (status != TENON_OK) {
    free(helper);
    return status;
  }
  helper->next = pool->helpers;
  pool->helpers = helper;
  atomic_fetch_add(&pool->helper_count, 1);
  return TENON_OK;
}

tenon_status tn_cpu_pool_grow(tn_cpu_pool *pool, unsigned helper_count) {
  if (atomic_load(&pool->helper_count) >= helper_count) return TENON_OK;
  tenon_status status = TENON_OK;
  pthread_mutex_lock(&pool->lock);
  while (status == TENON_OK && atomic_load(&pool->helper_count) < helper_count) status = add_helper(pool);
  pthread_mutex_unlock(&pool->lock);
  return status;
}

static uint64_t least(uint64_t a, uint64_t b) { return a < b ? a : b; }

static void divide(tn_cpu_job *job, unsigned worker_count) {
  job->share_count = job->in_order ? 1 : (unsigned)least(worker_count, TN_CPU_MAX_SHARES);
  job->per_claim =
      least(job->item_count / worker_count / (worker_count > 1 ? CLAIMS_PER_WORKER : 1) + 1, job->most_per_claim);
  uint64_t next = 0;
  for (unsigned i = 0; i < job->share_count; i++) {
    atomic_store_explicit(&job->shares[i].next, next, memory_order_relaxed);
    next += (job->item_count - next) / (job->share_count - i);
    job->shares[i].end = next;
  }
}

static bool has_no_helpers(const void *context) {
  const tn_cpu_job *job = context;
  return atomic_load(&job->helper_count) == 0;
}

static void post(tn_cpu_pool *pool, tn_cpu_job *job, unsigned openings) {
  atomic_store(&job->helper_count, 0);
  pthread_mutex_lock(&pool->lock);
  job->openings = openings;
  job->next = pool->jobs;
  pool->jobs = job;
  atomic_fetch_add(&pool->openings, openings);
  pthread_mutex_unlock(&pool->lock);
  tn_cpu_bell_ring(&pool->work_posted);
}

static void withdraw(tn_cpu_pool *pool, tn_cpu_job *job) {
  pthread_mutex_lock(&pool->lock);
  close_job(pool, job);
  tn_cpu_job **link = &pool->jobs;
  while (*link != job) link = &(*link)->next;
  *link = job->next;
  pthread_mutex_unlock(&pool->lock);
  tn_cpu_bell_wait(&pool->helper_left, has_no_helpers, job);
}

void tn_cpu_pool_run(tn_cpu_pool *pool, tn_cpu_job *job, tn_cpu_worker *owner) {
  unsigned openings = (unsigned)least(atomic_load(&pool->helper_count), job->item_count - 1);
  divide(job, openings + 1);
  if (openings) post(pool, job, openings);
  job->work(job, owner);
  if (openings) withdraw(pool, job);
}

bool tn_cpu_job_claim(tn_cpu_job *job, tn_cpu_claim *claim) {
  for (; claim->shares_emptied < job->share_count; claim->shares_emptied++, claim->share++) {
    tn_cpu_share *share = &job->shares[claim->share % job->share_count];
    if (atomic_load_explicit(&share->next, memory_order_relaxed) >= share->end) continue;
    claim->first = atomic_fetch_add_explicit(&share->next, job->per_claim, memory_order_relaxed);
    claim->end = least(claim->first + job->per_claim, share->end);
    if (claim->first < claim->end) return true;
  }
  return false;
}
