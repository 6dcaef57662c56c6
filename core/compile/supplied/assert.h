/* <assert.h> for kernels. assert is built in; a source may define NDEBUG before it includes this. */
#ifdef NDEBUG
#undef assert
#define assert(condition) ((void)0)
#endif
