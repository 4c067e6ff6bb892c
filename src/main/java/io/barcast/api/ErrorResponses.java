package io.barcast.api;

import static java.util.Objects.requireNonNullElse;

import io.barcast.support.Json;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.Operation;
import org.eclipse.microprofile.openapi.models.parameters.Parameter;
import org.eclipse.microprofile.openapi.models.responses.APIResponse;
import org.jspecify.annotations.Nullable;

/** Lists each operation's errors in the OpenAPI document. Only a 409 depends on more than the operation's shape. */
final class ErrorResponses {
    private record Answer(
            int status,
            String meaning,
            String exampleDetail,
            @Nullable String exampleField,
            Predicate<Operation> follows) {}

    private static final List<Answer> ANSWERS = List.of(
            new Answer(
                    400,
                    "A parameter or the body cannot be used. Where one field is at fault, `field` names it.",
                    "limit: must be a whole number",
                    "limit",
                    operation -> operation.getRequestBody() != null
                            || !parameters(operation).isEmpty()),
            new Answer(
                    401,
                    "There is no valid token.",
                    "send the header 'Authorization: Bearer' with a valid token",
                    null,
                    operation -> true),
            new Answer(
                    403,
                    "The token's role does not allow this.",
                    "reading takes the viewer role, and writing the operator role",
                    null,
                    operation -> true),
            new Answer(
                    404,
                    "What the path names does not exist.",
                    "there is no job 12",
                    null,
                    operation -> parameters(operation).stream()
                            .anyMatch(parameter -> parameter.getIn() == Parameter.In.PATH)),
            new Answer(
                    409,
                    "It cannot be done in the present state.",
                    "job 12 has already succeeded",
                    null,
                    operation -> operation.getResponses().hasAPIResponse("409")),
            new Answer(
                    415,
                    "The body is not `multipart/form-data`.",
                    "the API takes no such request; see /q/openapi",
                    null,
                    operation -> operation.getRequestBody() != null
                            && operation.getRequestBody().getContent().hasMediaType("multipart/form-data")),
            new Answer(
                    500,
                    "A fault in Barcast.",
                    "an internal error; the server's log has the cause",
                    null,
                    operation -> true),
            new Answer(
                    503,
                    "The database or the sign-in provider is out of reach. Try again after `Retry-After` seconds.",
                    "the database or the sign-in provider is unavailable; try again",
                    null,
                    operation -> true));

    private ErrorResponses() {}

    static void addTo(OpenAPI document, List<Operation> operations) {
        for (Answer answer : ANSWERS) {
            Problem example = Problem.of(answer.status(), answer.exampleDetail(), answer.exampleField());
            String name = example.title().replace(" ", "");
            String code = String.valueOf(answer.status());
            document.getComponents().addResponse(name, problem(answer.meaning(), example));
            for (Operation operation :
                    operations.stream().filter(answer.follows()).toList()) {
                APIResponse own = operation.getResponses().getAPIResponse(code);
                operation
                        .getResponses()
                        .addAPIResponse(
                                code,
                                OASFactory.createAPIResponse()
                                        .ref(name)
                                        .description(answer.status() == 409 ? own.getDescription() : null));
            }
        }
        operations.stream()
                .filter(operation -> operation.getRequestBody() != null)
                .forEach(operation -> operation
                        .getResponses()
                        .addAPIResponse(
                                "413",
                                OASFactory.createAPIResponse()
                                        .description("The body is over 4 GiB. The answer has none.")));
        operations.forEach(operation -> operation
                .getResponses()
                .setAPIResponses(new TreeMap<>(operation.getResponses().getAPIResponses())));
    }

    static List<Parameter> parameters(Operation operation) {
        return requireNonNullElse(operation.getParameters(), List.of());
    }

    private static APIResponse problem(String meaning, Problem example) {
        return OASFactory.createAPIResponse()
                .description(meaning)
                .content(OASFactory.createContent()
                        .addMediaType(
                                Problem.MEDIA_TYPE,
                                OASFactory.createMediaType()
                                        .schema(OASFactory.createSchema().ref("Problem"))
                                        .example(Json.convert(example, Map.class))));
    }
}
