// Hands atomics and fences to the checker, which also carries them out.

extern "C" {

__TENON_SEPARATE inline void __tenon_check_load(void *address, void *old, size_t bytes, int kind) {
  __tenon_require(__tenon_checks->calls.atomic_load(address, old, bytes, kind, __TENON_HERE));
}

__TENON_UNWATCHED inline bool __tenon_check_swap(void *address, void *old, const void *value, size_t bytes, int kind) {
  int is_done;
  __tenon_require(__tenon_checks->calls.atomic_swap(address, old, value, bytes, kind, &is_done));
  return is_done;
}

__TENON_UNWATCHED inline void __tenon_check_fence(bool is_for_block) { __tenon_checks->calls.fence(is_for_block); }

} // extern "C"
