#pragma once

namespace tensai {

/// Uses `tensai-lab/translations/tensai_LANGUAGE.qm` of a data folder, if there is one for the user's
/// language.
void installTranslations();

} // namespace tensai
