#pragma once

#include "app/core/data_table.h"
#include "calc/analysis/suggestions.h"
#include "calc/analysis/threats.h"

// Solved duels, laid out for people.
namespace tensai {

/// Its name and emblem, with its build as the details.
DataCell memberCell(const Pack& pack, const Member& member);

/// In figures, words and colour. Empty for a value that is still to come.
DataCell valueCell(double value);

/// Like `Duels::table`, opponent by opponent. `onPart` gets the table so far at once, and then some ten times
/// a second, with NaN for what is still to come.
DuelTable solveGradually(Duels& duels, std::span<const Member> members, std::span<const Member> opponents,
                         const Progress& progress, const std::function<void(const DuelTable&)>& onPart);

/// A row for each opponent: its name, a column for each member, and the best of those.
DataTable heatMapTable(const Pack& pack, std::span<const Member> members, std::span<const Member> opponents,
                       const DuelTable& table);

/// A row for each cell of a table, with each side's best hit, and no values yet.
DataTable hitsTable(const Pack& pack, std::span<const Member> members, std::span<const Member> opponents);
void putValues(DataTable& hits, const DuelTable& table);

DataTable threatsTable(const Pack& pack, std::span<const Member> members, std::span<const Member> opponents,
                       std::span<const OpposingThreat> threats);

DataTable leadsTable(const Pack& pack, std::span<const Member> members, std::span<const Member> opponents,
                     const Equilibrium& leads);

/// The opponents' indices, those that flip first and then by the size of the change.
std::vector<std::size_t> mostChangedFirst(const Shifts& shifts);

/// In that order. The second and third columns hold the values before and after.
DataTable shiftsTable(const Pack& pack, std::span<const Member> opponents, const Shifts& shifts,
                      const QString& beforeTitle, const QString& afterTitle);

} // namespace tensai
