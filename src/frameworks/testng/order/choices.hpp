#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "model/declarations.hpp"

namespace afv::testng {

/// The points at which the source leaves TestNG a choice. An order is certain if every way of choosing gives it.
class Choices {
 public:
  struct ChoicePoint {
    uint32_t options = 0;
    std::string doubt;                   ///< What to say if it matters.
    const ClassDecl* touched = nullptr;  ///< The running class whose steps it can move; null if it can move any.
  };

  /// The option taken before any is tried: the one that is shown.
  static constexpr uint32_t shown = UINT32_MAX;

  uint32_t add(size_t options, std::string doubt, const ClassDecl* touched = nullptr) {
    points_.push_back({static_cast<uint32_t>(options), std::move(doubt), touched});
    taken_.push_back(shown);
    return static_cast<uint32_t>(points_.size() - 1);
  }

  const std::vector<ChoicePoint>& points() const { return points_; }
  uint32_t taken(uint32_t point) const { return taken_[point]; }

  /// Moves to the next way of choosing, or returns false after the last one.
  bool advance() {
    if (taken_.empty()) return false;
    if (taken_.front() == shown) {
      taken_.assign(taken_.size(), 0);
      return true;
    }
    for (lastMoved_ = 0; lastMoved_ < taken_.size(); ++lastMoved_) {
      if (++taken_[lastMoved_] < points_[lastMoved_].options) return true;
      taken_[lastMoved_] = 0;
    }
    return false;
  }

  /// The point to blame if the present way gives another order.
  const ChoicePoint& lastMoved() const { return points_[lastMoved_]; }

 private:
  std::vector<ChoicePoint> points_;
  std::vector<uint32_t> taken_;
  size_t lastMoved_ = 0;
};

}  // namespace afv::testng
