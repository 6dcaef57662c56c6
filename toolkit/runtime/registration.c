/* The kernels and variables that a program's constructors register, and their loading onto each device. */
#include "support/clock.h"
#include "support/text.h"
#include "toolkit/runtime/internal.h"

enum { FIRST_TABLE_SLOTS = 256 };

typedef struct {
  tenon_module *module;
  cudaError_t failure;
} module_slot;

/* The device code of one .cu file, or of one device link. */
typedef struct binary {
  const void *code;
  pthread_mutex_t lock; /* held while anything of it loads */
  module_slot *modules; /* one for each device */
  tn_symbol *symbols;
  atomic_bool is_whole; /* all of those are registered */
  struct binary *next;
} binary;

struct tn_symbol {
  const void *host;
  const char *name;
  binary *owner;
  enum { KERNEL, VARIABLE, MANAGED } kind;
  _Atomic(tn_loaded *) loaded; /* one for each device */
  void *managed;               /* the allocation that every device and the host share */
  size_t managed_bytes;
  tn_device *managed_by;
  atomic_bool has_initial_value;
  tn_symbol *next;
};

/* From a host address to its symbol, by open addressing. Readers take no lock, so a key is never removed, and a table
 * that is outgrown is kept. */
typedef struct table {
  size_t slot_count, used_count;
  struct table *outgrown;
  struct {
    _Atomic(const void *) key;
    _Atomic(tn_symbol *) symbol;
  } slots[];
} table;

static pthread_mutex_t table_lock = PTHREAD_MUTEX_INITIALIZER;
static _Atomic(table *) symbols;
static pthread_mutex_t binaries_lock = PTHREAD_MUTEX_INITIALIZER;
static binary *binaries;

static size_t slot_of(const table *in, const void *key) {
  const uint64_t golden_ratio = 0x9E3779B97F4A7C15U;
  for (size_t slot = (size_t)((uintptr_t)key * golden_ratio >> 32U);; slot++) {
    slot &= in->slot_count - 1;
    const void *held = in->slots[slot].key;
    if (!held || held == key) return slot;
  }
}

static tn_symbol *find(const void *host) {
  const table *in = symbols;
  if (!in) return NULL;
  const size_t slot = slot_of(in, host);
  return host && in->slots[slot].key == host ? in->slots[slot].symbol : NULL;
}

static void put(table *in, const void *key, tn_symbol *symbol) {
  const size_t slot = slot_of(in, key);
  in->used_count += !in->slots[slot].key;
  in->slots[slot].symbol = symbol;
  in->slots[slot].key = key;
}

static bool make_room(void) {
  table *old = symbols;
  if (old && 2 * old->used_count < old->slot_count) return true;
  const size_t slot_count = old ? 2 * old->slot_count : FIRST_TABLE_SLOTS;
  table *grown = calloc(1, sizeof *grown + slot_count * sizeof *grown->slots);
  if (!grown) return false;
  grown->slot_count = slot_count;
  grown->outgrown = old;
  for (size_t i = 0; old && i < old->slot_count; i++) {
    if (old->slots[i].symbol) put(grown, old->slots[i].key, old->slots[i].symbol);
  }
  symbols = grown;
  return true;
}

/* A template's instance is registered by each file that has it. The first is used, as by the host's linker. */
static bool enter(const void *key, tn_symbol *symbol) {
  pthread_mutex_lock(&table_lock);
  const bool has_room = make_room();
  if (has_room && !find(key)) put(symbols, key, symbol);
  pthread_mutex_unlock(&table_lock);
  return has_room;
}

static void withdraw(const void *key, const tn_symbol *symbol) {
  pthread_mutex_lock(&table_lock);
  if (find(key) == symbol) put(symbols, key, NULL);
  pthread_mutex_unlock(&table_lock);
}

/* ---- Loading. All of it is under the binary's lock. ---- */

static cudaError_t fail_to_load(tn_device *device, tenon_status status, cudaError_t error) {
  if (status == TENON_ERR_FAULT || status == TENON_ERR_NO_MEMORY || tn_is_exiting) return tn_check(device, status);
  tn_complain(tenon_last_error());
  return error;
}

static tenon_status allocate_managed(tn_symbol *variable, tn_device *device, size_t bytes) {
  const tenon_status status = tenon_alloc(device->handle, TENON_MEM_MANAGED, bytes, &variable->managed);
  if (status != TENON_OK) return status;
  variable->managed_bytes = bytes;
  variable->managed_by = device;
  /* Host code that names the variable has this address, and gives it to cudaMemcpyToSymbol. */
  const bool is_entered = enter(variable->managed, variable) &&
                          !tn_allocation_enter(&(tn_allocation){variable->managed, bytes, device, .is_variable = true});
  return is_entered ? TENON_OK : TENON_ERR_NO_MEMORY;
}

static tenon_status connect_managed(tn_symbol *variable, tn_device *device, tenon_module *module, tenon_stream *queue) {
  void *initial = NULL;
  void *slot = NULL;
  size_t bytes = 0;
  char *slot_name = tn_format("%s$managed", variable->name);
  tenon_status status = slot_name ? tenon_module_symbol(module, slot_name, &slot, NULL) : TENON_ERR_NO_MEMORY;
  free(slot_name);
  if (status == TENON_OK) status = tenon_module_symbol(module, variable->name, &initial, &bytes);
  if (status == TENON_OK && !variable->managed) status = allocate_managed(variable, device, bytes);
  if (status == TENON_OK && !variable->has_initial_value) status = tenon_copy(queue, variable->managed, initial, bytes);
  if (status == TENON_OK) status = tenon_copy(queue, slot, (const void *)&variable->managed, sizeof variable->managed);
  if (status == TENON_OK) status = tenon_sync(queue);
  if (status == TENON_OK) variable->has_initial_value = true;
  return status;
}

/* The copies have a stream of their own, since the program's may be held up. */
static tenon_status connect_all_managed(const binary *code, tn_device *device, tenon_module *module) {
  tenon_stream *queue = NULL;
  tenon_status status = TENON_OK;
  for (tn_symbol *symbol = code->symbols; symbol && status == TENON_OK; symbol = symbol->next) {
    if (symbol->kind != MANAGED) continue;
    if (!queue) status = tenon_stream_create(device->handle, &queue);
    if (status == TENON_OK) status = connect_managed(symbol, device, module, queue);
  }
  tenon_stream_destroy(queue);
  return status;
}

static cudaError_t load_module(binary *code, tn_device *device, tenon_module **module) {
  if (!code->modules) code->modules = calloc((size_t)tn_device_count, sizeof *code->modules);
  if (!code->modules) return cudaErrorMemoryAllocation;
  module_slot *slot = &code->modules[device->ordinal];
  if (!slot->module && !slot->failure) {
    tenon_status status = tenon_module_load_code(device->handle, code->code, &slot->module);
    if (status == TENON_OK) status = connect_all_managed(code, device, slot->module);
    if (status != TENON_OK) slot->failure = fail_to_load(device, status, cudaErrorNoKernelImageForDevice);
  }
  *module = slot->module;
  return slot->failure;
}

static cudaError_t look_up_kernel(const tn_symbol *symbol, tn_device *device, tenon_module *module, tn_loaded *loaded) {
  tenon_kernel *kernel = NULL;
  tenon_status status = tenon_module_kernel(module, symbol->name, &kernel);
  if (status == TENON_OK) status = tenon_kernel_describe(kernel, &loaded->info);
  if (status != TENON_OK) {
    return fail_to_load(
        device, status,
        status == TENON_ERR_NOT_FOUND ? cudaErrorInvalidDeviceFunction : cudaErrorNoKernelImageForDevice);
  }
  const size_t static_bytes = loaded->info.static_shared_bytes;
  loaded->allowed_shared_bytes = static_bytes < TN_DEFAULT_SHARED_BYTES ? TN_DEFAULT_SHARED_BYTES - static_bytes : 0;
  loaded->carveout = cudaSharedmemCarveoutDefault;
  loaded->found = kernel;
  return cudaSuccess;
}

static cudaError_t look_up_variable(const tn_symbol *symbol, tn_device *device, tenon_module *module,
                                    tn_loaded *loaded) {
  void *pointer = symbol->managed;
  loaded->bytes = symbol->managed_bytes;
  const tenon_status status = pointer ? TENON_OK : tenon_module_symbol(module, symbol->name, &pointer, &loaded->bytes);
  loaded->found = pointer;
  return status == TENON_OK ? cudaSuccess : fail_to_load(device, status, cudaErrorInvalidSymbol);
}

static cudaError_t load_locked(tn_symbol *symbol, tn_device *device) {
  tenon_module *module = NULL;
  if (!symbol->loaded) symbol->loaded = calloc((size_t)tn_device_count, sizeof(tn_loaded));
  if (!symbol->loaded) return cudaErrorMemoryAllocation;
  TN_TRY(load_module(symbol->owner, device, &module));
  tn_loaded *loaded = &symbol->loaded[device->ordinal];
  if (!loaded->found && !loaded->failure)
    loaded->failure = (symbol->kind == KERNEL ? look_up_kernel : look_up_variable)(symbol, device, module, loaded);
  return loaded->failure;
}

static cudaError_t load(tn_symbol *symbol, tn_device *device, tn_loaded **loaded) {
  if (!symbol->loaded || !symbol->loaded[device->ordinal].found) {
    pthread_mutex_lock(&symbol->owner->lock);
    const cudaError_t error = load_locked(symbol, device);
    pthread_mutex_unlock(&symbol->owner->lock);
    if (error) return error;
  }
  *loaded = &symbol->loaded[device->ordinal];
  return cudaSuccess;
}

static void unload(binary *code, const tn_device *device) {
  pthread_mutex_lock(&code->lock);
  for (tn_symbol *symbol = code->symbols; symbol; symbol = symbol->next) {
    if (symbol->loaded) symbol->loaded[device->ordinal] = (tn_loaded){0};
    if (symbol->managed_by == device) symbol->has_initial_value = false;
  }
  if (code->modules) {
    tenon_module_destroy(code->modules[device->ordinal].module);
    code->modules[device->ordinal] = (module_slot){0};
  }
  pthread_mutex_unlock(&code->lock);
}

/* A GPU's driver takes far longer to load PTX than a kernel takes to run, even from its cache, and programs time their
 * first launch. A program with very much code loads the rest when it uses it. So does the CPU backend, which compiles.
 */
void tn_program_preload(tn_device *device) {
  const double most_seconds = 1;
  const double deadline = tn_now_seconds() + most_seconds;
  if (strcmp(tenon_device_describe(device->handle)->backend, "cuda") != 0) return;
  pthread_mutex_lock(&binaries_lock);
  for (binary *code = binaries; code; code = code->next) {
    tn_loaded *loaded = NULL;
    for (tn_symbol *symbol = code->is_whole ? code->symbols : NULL; symbol && tn_now_seconds() < deadline;
         symbol = symbol->next) {
      if (symbol->kind == KERNEL) (void)load(symbol, device, &loaded);
    }
  }
  pthread_mutex_unlock(&binaries_lock);
}

void tn_program_unload(tn_device *device) {
  pthread_mutex_lock(&binaries_lock);
  for (binary *code = binaries; code; code = code->next) unload(code, device);
  pthread_mutex_unlock(&binaries_lock);
}

/* ---- For the rest of the runtime ---- */

tn_symbol *tn_kernel_find(const void *host) {
  tn_symbol *symbol = find(host);
  return symbol && symbol->kind == KERNEL ? symbol : NULL;
}

cudaError_t tn_kernel_load(tn_symbol *kernel, tn_device *device, tn_loaded **loaded) {
  return kernel ? load(kernel, device, loaded) : cudaErrorInvalidDeviceFunction;
}

cudaError_t tn_variable_load(const void *host, tn_device *device, tn_loaded **loaded) {
  tn_symbol *variable = find(host);
  return variable && variable->kind != KERNEL ? load(variable, device, loaded) : cudaErrorInvalidSymbol;
}

void *tn_variable_managed(const void *host) {
  const tn_symbol *variable = find(host);
  return variable && variable->has_initial_value ? variable->managed : NULL;
}

const void *tn_kernel_host(const tn_symbol *kernel) { return kernel->host; }
const char *tn_kernel_name(const tn_symbol *kernel) { return kernel->name; }
int tn_kernel_architecture(const tn_symbol *kernel) { return tenon_code_architecture(kernel->owner->code); }

/* ---- What the compiler's code calls ---- */

typedef struct {
  int magic, version;
  const void *code, *unused;
} fat_binary_wrapper;

void *__cudaRegisterFatBinary(const fat_binary_wrapper *wrapper);
void __cudaRegisterFatBinaryEnd(binary *code);
void __cudaUnregisterFatBinary(binary *code);
int __cudaRegisterFunction(binary *code, const void *host, const char *unused, const char *name);
void __cudaRegisterVar(binary *code, const void *host, const char *unused, const char *name, int is_extern,
                       size_t bytes, int is_constant, int is_managed);

void *__cudaRegisterFatBinary(const fat_binary_wrapper *wrapper) {
  binary *code = calloc(1, sizeof *code);
  if (!code) return NULL;
  code->code = wrapper->code;
  pthread_mutex_init(&code->lock, NULL);
  pthread_mutex_lock(&binaries_lock);
  code->next = binaries;
  binaries = code;
  pthread_mutex_unlock(&binaries_lock);
  return code;
}

void __cudaRegisterFatBinaryEnd(binary *code) {
  if (code) code->is_whole = true;
}

static void add_symbol(tn_symbol wanted) {
  tn_symbol *symbol = wanted.owner ? malloc(sizeof *symbol) : NULL;
  if (symbol) {
    wanted.next = wanted.owner->symbols;
    *symbol = wanted;
    wanted.owner->symbols = symbol;
  }
  if (!symbol || !enter(symbol->host, symbol)) tn_complain("there is no memory to register the program's kernels");
}

/* The compiler passes six more arguments, all null or -1. */
int __cudaRegisterFunction(binary *code, const void *host, const char *unused, const char *name) {
  (void)unused;
  add_symbol((tn_symbol){.host = host, .name = name, .owner = code, .kind = KERNEL});
  return 0;
}

void __cudaRegisterVar(binary *code, const void *host, const char *unused, const char *name, int is_extern,
                       size_t bytes, int is_constant, int is_managed) {
  (void)unused;
  (void)is_extern;
  (void)bytes;
  (void)is_constant;
  if (is_managed && find(host) && find(host)->owner == code) return;
  add_symbol((tn_symbol){.host = host, .name = name, .owner = code, .kind = is_managed ? MANAGED : VARIABLE});
}

static void free_symbol(tn_symbol *symbol) {
  withdraw(symbol->host, symbol);
  if (symbol->managed) {
    withdraw(symbol->managed, symbol);
    tn_allocations_lock();
    tn_allocation_remove(tn_allocation_find(symbol->managed));
    tn_allocations_unlock();
    (void)tenon_free(symbol->managed);
  }
  free(symbol->loaded);
  free(symbol);
}

/* At exit the code stays, for the static destructors that have yet to run. After a dlclose it is gone. */
void __cudaUnregisterFatBinary(binary *code) {
  if (tn_is_exiting) tn_finish_at_exit();
  if (tn_is_exiting || !code) return;
  pthread_mutex_lock(&binaries_lock);
  binary **link = &binaries;
  while (*link && *link != code) link = &(*link)->next;
  const bool is_registered = *link;
  if (is_registered) *link = code->next;
  pthread_mutex_unlock(&binaries_lock);
  if (!is_registered) return;

  for (int i = 0; i < tn_device_count; i++) unload(code, &tn_devices[i]);
  for (tn_symbol *symbol = code->symbols, *next = NULL; symbol; symbol = next) {
    next = symbol->next;
    free_symbol(symbol);
  }
  pthread_mutex_destroy(&code->lock);
  free(code->modules);
  free(code);
}
