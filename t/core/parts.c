/* Core's inner parts against plain models, and a seeded fuzz of its parsers. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "core/compile/includes.h"
#include "core/memory/extents.h"
#include "core/plugin/product.h"
#include "support/thread.h"
#include "t/harness/fixture.h"

enum { ROUNDS = 5000, EXTENT_COUNT = 200, LONG_TEXT_BYTES = 1000, ADDRESS_BITS = 64 };

static const char *in_hex(tn_digest digest) {
  const char *text = "";
  for (size_t i = 0; i < sizeof digest.bytes; i++) text = tap_format("%s%02x", text, digest.bytes[i]);
  return text;
}

static void the_hash_is_blake2b(void) { /* the values are from b2sum -l 256 */
  const char *letters = memset(tap_host_memory(LONG_TEXT_BYTES), 'a', LONG_TEXT_BYTES);
  EXPECT_CONTAINS(in_hex(tn_digest_of("", 0)), "0e5751c026e543b2e8ab2eb06099daa1d1e5df47778f7787faab45cdf12fe3a8");
  EXPECT_CONTAINS(in_hex(tn_digest_of(letters, TN_HASH_BLOCK_BYTES)),
                  "ae2aa48507885c4c950fb809b2076f959cde9f8ea6da260d9a3587df33dac450");
  EXPECT_CONTAINS(in_hex(tn_digest_of(letters, LONG_TEXT_BYTES)),
                  "e00b0ddbf1e2cdaf5c898e1a5e8826ea3a2c339bcf2a478da2e5fca9ff126672");
}

static void *read_signal_mask(void *mask) {
  pthread_sigmask(SIG_BLOCK, NULL, mask);
  return NULL;
}

static void a_thread_takes_its_own_faults_and_no_other_signal(void) {
  sigset_t blocked;
  pthread_t thread;
  EXPECT_EQUAL(tn_thread_start(&thread, read_signal_mask, &blocked), 0);
  pthread_join(thread, NULL);
  EXPECT(sigismember(&blocked, SIGINT) && sigismember(&blocked, SIGUSR1));
  EXPECT(!sigismember(&blocked, SIGSEGV) && !sigismember(&blocked, SIGBUS));
}

static char *clustered_address(uint64_t *seed) {
  const uintptr_t centre = UINTPTR_MAX / 3;
  uint64_t bits = tap_random(seed);
  return (char *)(centre ^ bits >> tap_random(seed) % ADDRESS_BITS);
}

static void extents_find_what_a_search_of_them_all_finds(void) {
  static tn_extent extents[EXTENT_COUNT];
  uint64_t seed = 1;
  for (size_t round = 0; round < ROUNDS + EXTENT_COUNT; round++) {
    char *address = clustered_address(&seed);
    const tn_extent *wanted = NULL;
    for (const tn_extent *extent = extents; extent < extents + EXTENT_COUNT; extent++) {
      uintptr_t base = (uintptr_t)extent->base;
      if (base && base <= (uintptr_t)address && (!wanted || base > (uintptr_t)wanted->base)) wanted = extent;
    }
    const tn_extent *found = tn_extents_at_or_before(address);
    EXPECT(wanted ? found && found->base == wanted->base && found->bytes == wanted->bytes : !found);

    tn_extent *changed = &extents[(round < ROUNDS ? tap_random(&seed) : round) % EXTENT_COUNT];
    bool is_taken = wanted && wanted->base == address;
    if (changed->base) tn_extents_remove(changed->base);
    changed->bytes = round;
    changed->base = round < ROUNDS && !is_taken ? address : NULL;
    if (changed->base) EXPECT_OK(tn_extents_add(changed));
  }
  EXPECT(!tn_extents_at_or_before((void *)UINTPTR_MAX));
}

/* The checksum is made right again, so that the decoder itself meets the damage. */
static void a_damaged_product_is_refused_or_read_within_its_bytes(void) {
  const tenon_parameter parameters[] = {{TENON_PARAMETER_INT, 4}, {TENON_PARAMETER_POINTER, 8}};
  uint64_t seed = 2;
  size_t refused_count = 0;
  for (int round = 0; round < ROUNDS; round++) {
    tenon_product product = {0};
    tn_product_start(&product, &(tn_origin){.source = "a.cu", .backend = "cpu", .target = "", .compiler = "12345678"});
    EXPECT_OK(tn_emit_kernel(&product, &(tenon_kernel_record){"step", "_Z4step", NULL, parameters, 2}));
    EXPECT_OK(tn_emit_image(&product, "image", 4));
    EXPECT_OK(tn_emit_variable(&product, "table", "table"));
    if (round) product.encoded.data[tap_random(&seed) % product.encoded.bytes] = (char)tap_random(&seed);
    if (round % 4 == 1) product.encoded.bytes = tap_random(&seed) % product.encoded.bytes;

    bool refused = tn_product_seal(&product) != TENON_OK;
    refused_count += refused;
    const char *end = product.encoded.data + product.encoded.bytes;
    for (size_t i = 0; !refused && i < product.kernel_count; i++) {
      const tenon_kernel_record *kernel = &product.kernels[i];
      EXPECT(strchr(kernel->name, '\0') < end && (const char *)(kernel->parameters + kernel->parameter_count) < end);
    }
    if (!round) EXPECT(!refused && product.kernels[0].parameters[1].bytes == 8 && product.variable_count == 1);
    tn_product_free(&product);
  }
  EXPECT(refused_count > ROUNDS / 4);
}

static char *random_text(uint64_t *seed, size_t piece_count) {
  static const char *const PIECES[] = {"#",   "include", "#include ", "#define A ", "__has_include(",
                                       "A",   "B",       "\"",        "<",          ">",
                                       "x.h", "\\",      "\n",        "\r",         " ",
                                       "/*",  "*/",      "(",         ")",          "=",
                                       "-D",  "-I",      "--kernel="};
  tn_text text = {0};
  for (size_t i = 0; i < piece_count; i++) tn_text_add(&text, PIECES[tap_random(seed) % TN_COUNT(PIECES)]);
  return tn_text_take(&text);
}

/* Whatever comes before it, a plain #include counts, or the source is refused or not cached. */
static void any_source_and_option_is_scanned_and_an_include_is_never_missed(void) {
  const char *directory = tap_directory();
  const char *include_option = tap_format("-I%s", directory);
  tap_write_file(directory, "real.h", "");
  tn_hash nothing;
  tn_hash_start(&nothing);
  uint64_t seed = 3;
  size_t scanned_count = 0;
  for (int round = 0; round < ROUNDS; round++) {
    char *noise = random_text(&seed, 16);
    char *text = tn_format("%s;\n#include <real.h>\n%s", noise, noise);
    char *option = round % 2 ? random_text(&seed, 4) : NULL;
    tn_job job;
    tn_hash hash = nothing;
    if (tn_job_prepare(&(tenon_source){.text = text, .options = OPTIONS(include_option, option)}, &job) == TENON_OK &&
        tn_hash_includes(&job, &hash) == TENON_OK) {
      EXPECT_THAT(hash.total_bytes > 0, "missed in: %s", text);
      scanned_count++;
    }
    tn_job_free(&job);
    free(option);
    free(text);
    free(noise);
  }
  EXPECT(scanned_count > ROUNDS / 4);
}

TAP_MAIN(TAP_CASE(the_hash_is_blake2b), TAP_CASE(a_thread_takes_its_own_faults_and_no_other_signal),
         TAP_CASE(extents_find_what_a_search_of_them_all_finds),
         TAP_CASE(a_damaged_product_is_refused_or_read_within_its_bytes),
         TAP_CASE(any_source_and_option_is_scanned_and_an_include_is_never_missed))
