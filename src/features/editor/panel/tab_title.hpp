#pragma once

#include <string>

#include "features/editor/open_projects.hpp"
#include "features/flows.hpp"

namespace afv::features {

/// As "CartTest.java", or "CartTest.java (admin)" if the open projects have another file of that name.
std::string tabTitleOf(OpenProjects& projects, const Flows& flows);

}  // namespace afv::features
