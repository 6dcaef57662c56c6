/* Core's services, which the plugin's entry is given. */
#include "backends/cpu/services.h"

const tenon_services *tn_cpu_services;
