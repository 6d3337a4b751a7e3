#pragma once

#include <string_view>
#include <vector>

namespace afv::java {

/// Removes each name that the method calls on `super` only inside an anonymous or local class, which has another
/// superclass. `method` is its text from its name on.
void dropSuperCallsOfInnerClasses(std::string_view method, std::vector<std::string_view>& names);

}  // namespace afv::java
