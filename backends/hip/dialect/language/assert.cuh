// assert, which comes after the user's macros, so that -DNDEBUG acts on it.
#ifdef NDEBUG
#define assert(...) ((void)0)
#else
#define assert(...) ((__VA_ARGS__) ? (void)0 : __tenon_fail("assertion `" #__VA_ARGS__ "` failed", __FILE__, __LINE__))
#endif
