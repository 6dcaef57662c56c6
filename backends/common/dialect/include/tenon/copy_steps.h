// The steps of an asynchronous copy. Such a copy is done at once, so they do nothing; but the checker knows them by
// name.
#ifndef TENON_DIALECT_COPY_STEPS_H
#define TENON_DIALECT_COPY_STEPS_H

extern "C" {
inline void __tenon_copies_begin(void *, size_t) {}
inline void __tenon_copies_commit() {}
inline void __tenon_copies_await(size_t /* groups that may still be pending */) {}
// Whoever waits for the barrier also waits for the copies that this thread has begun.
inline void __tenon_copies_bind(const void * /* barrier */, size_t /* its bytes */) {}
}

#endif
