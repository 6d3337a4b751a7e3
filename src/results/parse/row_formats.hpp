#pragma once

// How each format writes a row. Nothing here looks at captured output or properties.

#include <pugixml.hpp>

#include "results/parse/report.hpp"

namespace afv::results {

inline constexpr unsigned reportParsing = pugi::parse_cdata | pugi::parse_escapes | pugi::parse_eol;

/// Reads a `test-method`. Its problem, if it has one, is added to the report.
Row readNativeRow(pugi::xml_node element, Report& report);

/// Reads a `testcase`, in the same way.
Row readJUnitStyleRow(pugi::xml_node element, Report& report);

}  // namespace afv::results
