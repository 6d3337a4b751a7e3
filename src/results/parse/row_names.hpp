#pragma once

// What can be read from the name of a row alone.

#include <string_view>

namespace afv::results {

/// The test that Cucumber's TestNG runner calls once for each scenario.
inline constexpr std::string_view scenarioMethod = "runScenario";

/// The Java identifier that a row's name starts with, if the name ends there or goes on with arguments or an index.
std::string_view leadingMethodName(std::string_view name);

/// The scenario in a name such as `runScenario["Iced tea", "Tea"](2)`; empty for any other row.
std::string_view scenarioOf(std::string_view name);

/// `shop.PayTest` for `shop.PayTest[1]`, as Surefire names each instance of a `@ParameterizedClass`.
std::string_view withoutClassIndex(std::string_view className);

/// The class in the name of a report, such as `TEST-shop.PayTest-H2.xml`; empty if there is none.
std::string_view classOfFileName(std::string_view path);

/// The name of a row that matches no method, without the arguments that it may hold.
std::string_view withoutArguments(std::string_view name);

}  // namespace afv::results
