// The copy behind every memcpy_async. It is done at once, so nothing later has to wait for it.
#ifndef TENON_DIALECT_GROUPS_COPY_H
#define TENON_DIALECT_GROUPS_COPY_H

// Each thread of the group takes one stretch of the bytes.
template <class Group>
void __tenon_copy_together(const Group &group, void *destination, const void *source, size_t bytes) {
  const size_t threads = group.size(), share = (bytes + threads - 1) / threads, first = share * group.thread_rank();
  if (first >= bytes) return;
  memcpy((char *)destination + first, (const char *)source + first, bytes - first < share ? bytes - first : share);
}

#endif
