// Of the run-time interface, a kernel can use only the version.
#pragma once

#ifndef CUDART_VERSION
#define CUDART_VERSION 13000
#endif
