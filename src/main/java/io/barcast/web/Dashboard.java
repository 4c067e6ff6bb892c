package io.barcast.web;

import io.barcast.access.Access;
import io.barcast.access.Role;
import io.barcast.access.Sessions;
import io.barcast.app.Barcast;
import io.barcast.report.Addresses;
import io.barcast.report.html.Assets;
import io.vertx.ext.web.Router;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/** Every address of the dashboard. They are plain routes beside the API, which knows nothing of cookies. */
@Singleton
public class Dashboard {
    private final Barcast barcast;
    private final Access access;
    private final Sessions sessions;

    Dashboard(Barcast barcast, Access access, Sessions sessions) {
        this.barcast = barcast;
        this.access = access;
        this.sessions = sessions;
    }

    void mount(@Observes Router router) {
        var routes = new Routes(router, sessions);
        routes.asset("style.css", "text/css", Assets.STYLE);
        routes.asset("dashboard.js", "text/javascript", Assets.DASHBOARD);
        routes.asset("icon.svg", "image/svg+xml", Assets.ICON);

        var signIn = new SignIn(access, sessions);
        routes.open("/sign-in", signIn::show);
        routes.openPost("/sign-in", signIn::withToken);
        routes.open("/sign-in/provider", signIn::toProvider);
        routes.open(OidcClient.CALLBACK, signIn::fromProvider);
        routes.post("/sign-out", Role.VIEWER, signIn::leave);

        var overview = new OverviewPage(barcast);
        routes.page("/", overview::show);
        routes.action("/schedules/:name/run", overview::runSchedule);
        routes.action("/schedules/:name/pause", visit -> overview.setPaused(visit, true));
        routes.action("/schedules/:name/resume", visit -> overview.setPaused(visit, false));

        var submit = new SubmitPage(barcast);
        var job = new JobDetailPage(barcast);
        routes.page("/jobs", new JobListPage(barcast)::show);
        routes.page("/jobs/new", submit::show);
        routes.post("/jobs/new", Role.OPERATOR, submit::submit);
        routes.page("/jobs/:id", job::show);
        routes.action(
                "/jobs/:id/cancel",
                visit -> Addresses.job(barcast.jobs().cancel(visit.id()).id()));
        routes.action(
                "/jobs/:id/retry",
                visit -> Addresses.job(barcast.jobs().retry(visit.id()).id()));
        routes.get("/jobs/:id/log", job::downloadLog);
        routes.get("/jobs/:id/export/:what", job::download);

        var models = new ModelPages(barcast.models());
        routes.page("/models", models::list);
        routes.page("/models/:name", new VersionsPage(barcast.viewData())::show);
        routes.action("/models/:name/rollback", models::rollBack);
        routes.page("/models/:name/:version", models::version);
        routes.get("/models/:name/:version/export", models::download);
        routes.action("/models/:name/:version/promote", models::promote);

        var forecasts = new ForecastPages(barcast);
        routes.page("/forecasts", forecasts::list);
        routes.page("/forecasts/:id", forecasts::show);

        routes.get("/forecasts/record/:name", forecasts::downloadRecord);

        var strategies = new StrategyPages(barcast.strategies());
        routes.page("/strategies", strategies::list);
        routes.page("/strategies/:name", strategies::show);
        routes.get("/strategies/:name/:file", strategies::download);

        var backtests = new BacktestPages(barcast);
        routes.page("/backtests", backtests::list);
        routes.page("/backtests/:id", backtests::show);
        var trades = new TradesPage(barcast);
        routes.get("/backtests/:id/trades.csv", trades::download);
        routes.page("/backtests/:id/trades", trades::show);
        routes.page("/backtests/:id/trades/:position", new TradeDetailPage(barcast)::show);

        mountData(routes);

        routes.otherwiseNotFound();
    }

    private void mountData(Routes routes) {
        routes.page("/data", new DataPage(barcast.market())::show);

        var symbol = new SymbolPage(barcast.market());
        routes.page("/data/bars", symbol::show);
        routes.get("/data/bars/export", symbol::download);
        routes.action("/data/bars/delete", symbol::delete);

        var load = new LoadPage(barcast.market());
        routes.page("/data/loads", new LoadListPage(barcast)::show);
        routes.page("/data/loads/:id", load::show);
        routes.post("/data/loads/:id/undo", Role.OPERATOR, load::undo);

        var calendars = new CalendarsPage(barcast.market());
        routes.page("/data/calendars", calendars::show);
        routes.post("/data/calendars", Role.OPERATOR, calendars::apply);
        routes.action("/data/calendars/:name/delete", calendars::delete);

        var upload = new UploadPage(barcast);
        routes.page(UploadPage.ADDRESS, upload::show);
        routes.post(UploadPage.ADDRESS, Role.OPERATOR, visit -> upload.submit(visit, /* dryRun= */ false));
        routes.post(UploadPage.PREVIEW, Role.OPERATOR, visit -> upload.submit(visit, /* dryRun= */ true));
        routes.page(UploadPage.ADDRESS + "/:id", upload::outcome);
    }
}
