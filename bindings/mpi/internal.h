/* What the files of the MPI layer share. */
#ifndef TN_MPI_INTERNAL_H
#define TN_MPI_INTERNAL_H

#include <pthread.h>
#include <tenon/mpi.h>

#include "support/text.h"

enum { TN_MPI_REASON_BYTES = 512 };
enum { TN_MPI_TAG_OFFER, TN_MPI_TAG_CHOICE, TN_MPI_TAG_WRITE, TN_MPI_TAG_DATA, TN_MPI_TAG_LANDED };

/* The first failure of a series of steps, each of which still takes its part in the collective calls. */
typedef struct {
  tenon_status status;
  char reason[TN_MPI_REASON_BYTES];
} tn_mpi_outcome;

/* Each returns whether the outcome is still good. */
bool tn_mpi_fail(tn_mpi_outcome *outcome, tenon_status status, const char *format, ...) TN_PRINTF(3);
bool tn_mpi_check(tn_mpi_outcome *outcome, tenon_status status);
bool tn_mpi_check_mpi(tn_mpi_outcome *outcome, int error);

/* Collective: the failure of the lowest rank that has one becomes that of all the others. */
bool tn_mpi_agree(tn_mpi_outcome *outcome, MPI_Comm ranks);

/* Gives a failure to tenon_last_error. */
tenon_status tn_mpi_report(const char *call, const tn_mpi_outcome *outcome);

/* One direction of a transfer, at this rank. */
typedef struct {
  int rank;
  tenon_mpi_buffer *buffers;
  size_t count;
  bool is_relayed;
  /* If it is relayed: */
  char *stage;             /* pinned; NULL if MPI can address every buffer */
  tenon_relay_write write; /* the one under way */
  uint64_t moved_bytes;    /* of that, not counting the chunk on its way */
  size_t chunk_bytes;      /* on its way */
  MPI_Request header, data, landing;
  uint64_t write_count;   /* taken by the writer; landed at the reader */
  uint64_t landed_count;  /* as last heard by the writer; as last told by the reader */
  uint64_t heard_count;   /* where the writer receives it */
  tn_mpi_outcome outcome; /* a direction that has failed moves no more */
} tn_mpi_end;

struct tenon_mpi_transfer {
  tenon_mpi *mpi;
  MPI_Comm ranks; /* its own, so that it never meets another transfer's messages */
  tn_mpi_end out, in;
  uint64_t *signal;
  tenon_transfer *transfer;
  void **imports; /* one for each of the reader's buffers, then its signal */
  tenon_mpi_transfer *next;
};

struct tenon_mpi {
  tenon_device *device;
  MPI_Comm ranks;
  bool always_relays;
  size_t queue_length;
  double timeout_seconds;
  size_t references;

  tenon_stream *stream; /* keeps the device open */
  tenon_event *copied;
  pthread_t courier;
  pthread_mutex_t lock; /* guards the rest, and the ends of each transfer in the list */
  pthread_cond_t changed;
  tenon_mpi_transfer *transfers;
  bool is_closing;
};

/* Collective. */
void tn_mpi_release(tenon_mpi *mpi);

/* The thread that carries relayed writes. */
void tn_mpi_courier_start(tenon_mpi *mpi, tn_mpi_outcome *outcome);
void tn_mpi_courier_stop(tenon_mpi *mpi);

/* Gives a relayed end its stage, if it needs one. */
void tn_mpi_prepare_end(const tenon_mpi *mpi, tn_mpi_end *end, tn_mpi_outcome *outcome);

/* Under the lock. Moves the transfer's writes on as far as they go without waiting, and says whether any did. */
bool tn_mpi_advance(tenon_mpi_transfer *transfer);

/* Collective. Connects the two ends of a transfer, by mapping or else for relaying. */
void tn_mpi_connect(tenon_mpi_transfer *transfer, tn_mpi_outcome *outcome);
void tn_mpi_disconnect(tenon_mpi_transfer *transfer);

#endif
