#pragma once

// toml++ with our choices, which must be the same wherever it is used.

#define TOML_EXCEPTIONS 0
#define TOML_ENABLE_FORMATTERS 0
#include <toml++/toml.h>
