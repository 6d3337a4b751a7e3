#pragma once

#include "graph/flow.hpp"

namespace afv::graph {

/// Given a flow's steps, edges and groups, fills in what follows from them: rows, connected steps, implied edges,
/// cycles and parallel layers.
void shapeFlow(Flow& flow);

}  // namespace afv::graph
