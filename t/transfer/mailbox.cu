// Kernels that stream messages through a mailbox, and would see a signal that came before its data.
#include <tenon/device.cuh>

#include "mailbox.h"

// The route's segment runs from `draft` to the slots, and its signal is `sent`.
__device__ void send(const tenon_route *route, uint64_t *draft, const uint64_t *read, traffic plan) {
  for (uint64_t message = 0; message < plan.count; message++) {
    const uint64_t needed = message < MAILBOX_SLOTS ? 0 : message + 1 - MAILBOX_SLOTS;
    if (!tenon_signal_wait<TENON_BLOCK>(read, needed, plan.timeout_seconds)) return;
    for (size_t i = threadIdx.x; i < plan.words; i += blockDim.x) draft[i] = MAILBOX_WORD(message, i);
    const tenon_piece piece = {0, message % MAILBOX_SLOTS * sizeof(mailbox::slots[0]), 0, plan.words * sizeof *draft};
    if (message % 2) {
      tenon_put_some<TENON_BLOCK>(route, &piece, 1, 1);
    } else {
      tenon_put<TENON_BLOCK>(route, piece);
      tenon_post<TENON_BLOCK>(route, 1);
    }
  }
}

// The route's signal is `read`. The last word is written last, so it is read first.
__device__ void receive(const tenon_route *route, const mailbox *box, traffic plan, receipt *got) {
  uint64_t message = 0;
  for (; message < plan.count && tenon_signal_wait<TENON_BLOCK>(box->sent, message + 1, plan.timeout_seconds);
       message++) {
    for (size_t i = plan.words - 1 - threadIdx.x; i < plan.words; i -= blockDim.x) {
      if (box->slots[message % MAILBOX_SLOTS][i] != MAILBOX_WORD(message, i)) atomicAdd(&got->wrong_count, 1);
    }
    tenon_post<TENON_BLOCK>(route, 1);
  }
  if (threadIdx.x == 0) got->message_count = message;
}

__global__ void sender(const tenon_route *route, uint64_t *draft, const uint64_t *read, traffic plan) {
  send(route, draft, read, plan);
}

__global__ void receiver(const tenon_route *route, const mailbox *box, traffic plan, receipt *got) {
  receive(route, box, plan, got);
}

__global__ void both(const tenon_route *forth, const tenon_route *back, uint64_t *draft, const mailbox *box,
                     traffic plan, receipt *got) {
  if (blockIdx.x == 0) {
    send(forth, draft, box->read, plan);
  } else {
    receive(back, box, plan, got);
  }
}
