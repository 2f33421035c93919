package facet.gem.desktop;

import facet.gem.desktop.view.Item;
import facet.state.Id;

/** Names each {@link Question}, so that a saved machine can go on with it. */
enum QuestionKind {
    @Id("about")
    ABOUT,
    @Id("info")
    INFO,
    @Id("new-folder")
    NEW_FOLDER,
    @Id("format")
    FORMAT,
    @Id("preferences")
    PREFERENCES,
    @Id("save")
    SAVE,
    @Id("parameters")
    PARAMETERS,
    @Id("document")
    DOCUMENT;

    Question question(DesktopParts parts) {
        Item subject = parts.desk().selection().stream().findFirst().orElse(Item.TRASH);
        return switch (this) {
            case ABOUT -> new DesktopQuestions.About(parts);
            case PREFERENCES -> new DesktopQuestions.SetPreferences(parts);
            case SAVE -> new DesktopQuestions.SaveDesktop(parts);
            case INFO -> new ShowInfo(parts, subject);
            case NEW_FOLDER -> new FileQuestions.NewFolder(parts);
            case FORMAT -> new FileQuestions.Format(parts, subject);
            case PARAMETERS -> new FileQuestions.Parameters(parts, subject);
            case DOCUMENT -> new FileQuestions.Document(parts, subject);
        };
    }
}
